/** The input of a player who is present, as a value of its size. Any other fails with [Status.NOT_FOUND]. */
fun <T> getInput(player: Int, codec: PackedCodec<T>): T = codec.unpack(getInput(player), "input")
