#nullable enable

namespace Detent.Baking
{
    /// <summary>The component that a part of a scene comes from.</summary>
    public sealed class Origin
    {
        /// <summary>Describes a component.</summary>
        public Origin(ulong id, string name, string label, object? context = null)
        {
            Id = id;
            Name = name;
            Label = label;
            Context = context;
        }

        /// <summary>It orders the parts, and becomes their <c>user_data</c>.</summary>
        public ulong Id { get; }

        /// <summary>Its object's name, for reports.</summary>
        public string Name { get; }

        /// <summary>What an error calls it.</summary>
        public string Label { get; }

        /// <summary>The component itself, so that an editor can point at it.</summary>
        public object? Context { get; }
    }
}
