#nullable enable

using Detent.Interop;

namespace Detent
{
    public partial class World
    {
        /// <summary>The game's own bytes as a struct of their size, or all zeros if there are none.</summary>
        public T ReadGameData<T>()
            where T : unmanaged
        {
            T value = default;
            PlainData.CheckCount<T>(GetGameDataCore(PlainData.BytesOf(ref value)), "game_data");
            return value;
        }

        /// <summary>Replaces the game's own bytes with a struct's.</summary>
        /// <exception cref="System.ArgumentException">
        /// The struct has padding, a pointer or a native integer, or its layout is not sequential.
        /// </exception>
        public void WriteGameData<T>(T value)
            where T : unmanaged => SetGameData(PlainData.BytesOf(ref value));
    }

    public partial struct Body
    {
        /// <summary>The game's own bytes on a body as a struct of their size, or all zeros if it has none.</summary>
        public T ReadGameData<T>()
            where T : unmanaged
        {
            T value = default;
            PlainData.CheckCount<T>(GetGameDataCore(PlainData.BytesOf(ref value)), "game_data");
            return value;
        }

        /// <summary>Replaces a body's bytes with a struct's, by the rules of <c>World.WriteGameData</c>.</summary>
        public void WriteGameData<T>(T value)
            where T : unmanaged => SetGameData(PlainData.BytesOf(ref value));
    }

    public partial class Session
    {
        /// <summary>
        /// Sets a local player's input from a struct of <c>InputSize</c> bytes, by the rules of
        /// <c>World.WriteGameData</c>.
        /// </summary>
        public void WriteInput<T>(uint player, T input)
            where T : unmanaged => SetInput(player, PlainData.BytesOf(ref input));

        /// <summary>The world's game data at the confirmed tick as a struct, or all zeros if there is none.</summary>
        public T ReadConfirmedGameData<T>()
            where T : unmanaged
        {
            T value = default;
            PlainData.CheckCount<T>(GetConfirmedGameDataCore(PlainData.BytesOf(ref value)), "game_data");
            return value;
        }
    }

    public partial class Tick
    {
        /// <summary>
        /// The input of a player who is present, as a struct of its size. For any other it fails with
        /// <c>Status.NotFound</c>.
        /// </summary>
        public T ReadInput<T>(uint player)
            where T : unmanaged
        {
            T input = default;
            PlainData.CheckCount<T>(GetInputCore(player, PlainData.BytesOf(ref input)), "input");
            return input;
        }
    }
}
