namespace Detent.Unity
{
    public abstract partial class DetentComponent
    {
        /// <summary>Whether it is baked switched off while it is disabled, in place of being left out.</summary>
        internal virtual bool IsBakedWhileDisabled => false;

        /// <summary>Adds it to a bake. A <see cref="System.FormatException"/> says what is wrong with it.</summary>
        internal virtual void Describe(Baker baker)
        {
        }

        // The inspector has a box for "enabled" only on a script with such a message.
        private protected void Start()
        {
        }
    }
}
