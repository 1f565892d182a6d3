/** Draws a uniform integer that is at least 0, and below `bound`, which must be above 0. */
fun randomBelow(bound: Int): Int = randomBelow(notNegative(bound, "bound").toULong()).toInt()

/** Draws a uniform integer that is at least `low`, and below `high`. */
fun randomIntRange(low: Int, high: Int): Int = randomIntRange(low.toLong(), high.toLong()).toInt()

/** The game's own bytes as a value. No bytes read as zeros, and any other size than the codec's is refused. */
fun <T> getGameData(codec: PackedCodec<T>): T = codec.unpack(getGameData(), "gameData")

/** Replaces the game's own bytes with those of a value. */
fun <T> setGameData(codec: PackedCodec<T>, value: T): Unit = setGameData(codec.pack(value, "gameData"))
