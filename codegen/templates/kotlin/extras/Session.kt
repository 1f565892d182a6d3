/** Sets a local player's input to the bytes of a value, of which there must be `inputSize`. */
fun <T> setInput(player: Int, codec: PackedCodec<T>, input: T): Unit = setInput(player, codec.pack(input, "input"))

/** The world's game data at the confirmed tick as a value. No bytes read as zeros. */
fun <T> getConfirmedGameData(codec: PackedCodec<T>): T = codec.unpack(getConfirmedGameData(), "gameData")
