    /// Sets a local player's input from a struct of `InputSize` bytes, by the rules of `World::WriteGameData`.
    template <typename T> void WriteInput(std::uint32_t player, const T& input) {
        TryWriteInput(player, input).Value();
    }
    template <typename T> Result<void> TryWriteInput(std::uint32_t player, const T& input) {
        return TrySetInput(player, detail::BytesOf(input));
    }

    /// The world's game data at the confirmed tick as a struct of its size, or all zeros if there is none.
    template <typename T> [[nodiscard]] T ReadConfirmedGameData() const {
        return TryReadConfirmedGameData<T>().Value();
    }
    template <typename T> Result<T> TryReadConfirmedGameData() const {
        return detail::ReadStruct<T>("game_data", detent_session_get_confirmed_game_data, GetNative());
    }
