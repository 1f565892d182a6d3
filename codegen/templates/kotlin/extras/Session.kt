/** Sets a local player's input to the bytes of a value, of which there must be `inputSize`. */
fun <T> setInput(player: Int, codec: PackedCodec<T>, input: T): Unit = setInput(player, codec.pack(input, "input"))
