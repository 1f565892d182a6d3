#nullable enable

using System.Collections;
using System.Collections.Generic;

namespace Detent.Baking
{
    /// <summary>An object of a scene file, whose members keep their order.</summary>
    /// <remarks>
    /// A value is text, a bool, a whole number, a <see cref="Fix128"/>, a <see cref="Vec3"/>, a <see cref="Quat"/>,
    /// another object, or a sequence of values. There are no floats.
    /// </remarks>
    public sealed class JsonObject : IEnumerable<KeyValuePair<string, object>>
    {
        private readonly List<KeyValuePair<string, object>> members = new();

        /// <summary>An empty object.</summary>
        /// <param name="origin">Who is to blame for an error in it, if not the owner of the object around it.</param>
        public JsonObject(Origin? origin = null) => Origin = origin;

        internal Origin? Origin { get; }

        /// <summary>Adds a member. Null adds nothing, which leaves it at its default.</summary>
        public void Add(string name, object? value)
        {
            if (value != null)
            {
                members.Add(new KeyValuePair<string, object>(name, value));
            }
        }

        /// <summary>Adds all the members of another object.</summary>
        public void Add(JsonObject other) => members.AddRange(other.members);

        /// <inheritdoc/>
        public IEnumerator<KeyValuePair<string, object>> GetEnumerator() => members.GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal object? Find(string name) => members.Find(member => member.Key == name).Value;
    }
}
