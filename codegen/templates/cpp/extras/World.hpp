    /// The game's own bytes as a struct of their size, or all zeros if there are none.
    template <typename T> [[nodiscard]] T ReadGameData() const { return TryReadGameData<T>().Value(); }
    template <typename T> Result<T> TryReadGameData() const {
        return detail::ReadStruct<T>("game_data", detent_world_get_game_data, GetNative());
    }

    /// Replaces the game's own bytes with a struct's. One with padding, floats or pointers does not compile.
    template <typename T> void WriteGameData(const T& value) { TryWriteGameData(value).Value(); }
    template <typename T> Result<void> TryWriteGameData(const T& value) {
        return TrySetGameData(detail::BytesOf(value));
    }
