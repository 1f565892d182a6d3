    /// The game's own bytes on a body as a struct of their size, or all zeros if it has none.
    template <typename T> [[nodiscard]] T ReadGameData() const { return TryReadGameData<T>().Value(); }
    template <typename T> Result<T> TryReadGameData() const {
        const DetentBody body{GetHandle().Bits};
        return detail::ReadStruct<T>("game_data", detent_body_get_game_data, GetNativeWorld(), body);
    }

    /// Replaces the game's own bytes on a body with a struct's, by the rules of `World::WriteGameData`.
    template <typename T> void WriteGameData(const T& value) const { TryWriteGameData(value).Value(); }
    template <typename T> Result<void> TryWriteGameData(const T& value) const {
        return TrySetGameData(detail::BytesOf(value));
    }
