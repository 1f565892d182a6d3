    /// Sets a local player's input from a struct of `InputSize` bytes, by the rules of `World::WriteGameData`.
    template <typename T> void WriteInput(std::uint32_t player, const T& input) {
        TryWriteInput(player, input).Value();
    }
    template <typename T> Result<void> TryWriteInput(std::uint32_t player, const T& input) {
        return TrySetInput(player, detail::BytesOf(input));
    }
