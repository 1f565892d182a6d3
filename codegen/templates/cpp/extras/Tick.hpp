    /// The input of a player who is present, as a struct of its size. For any other it fails with `Status::NotFound`.
    template <typename T> [[nodiscard]] T ReadInput(std::uint32_t player) const {
        return TryReadInput<T>(player).Value();
    }
    template <typename T> Result<T> TryReadInput(std::uint32_t player) const {
        return detail::ReadStruct<T>("input", detent_tick_get_input, GetNative(), player);
    }
