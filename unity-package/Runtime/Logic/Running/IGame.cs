#nullable enable

namespace Detent.Running
{
    /// <summary>All that a game gives a <see cref="Runner"/>.</summary>
    public interface IGame
    {
        /// <summary>Reads the controls of a player who is in this program. It is called in each frame.</summary>
        void ReadInput(LocalInput input);

        /// <summary>
        /// Applies a tick's inputs to its world, which the runner then steps. A tick may be simulated many times, so
        /// this must keep all its state in the world.
        /// </summary>
        void Simulate(GameTick tick);
    }
}
