#nullable enable

using System;
using System.Collections;
using System.Globalization;
using System.Text;

namespace Detent.Baking
{
    /// <summary>Writes a scene file, with a line for each body, joint and so on.</summary>
    internal sealed class JsonWriter
    {
        private const int DepthWithLines = 2;

        private readonly StringBuilder text = new();

        public static byte[] Write(JsonObject scene)
        {
            var writer = new JsonWriter();
            writer.WriteValue(scene, 0);
            // This encoding replaces half a surrogate pair, which an object's name may hold.
            return Encoding.UTF8.GetBytes(writer.text.Append('\n').ToString());
        }

        private void WriteValue(object value, int depth)
        {
            switch (value)
            {
                case string words:
                    WriteString(words);
                    break;
                case bool flag:
                    text.Append(flag ? "true" : "false");
                    break;
                case int or uint or long or ulong or Fix128 or Coordinate:
                    text.Append(Convert.ToString(value, CultureInfo.InvariantCulture));
                    break;
                case Vec3 vector:
                    WriteValue(new[] { vector.X, vector.Y, vector.Z }, DepthWithLines);
                    break;
                case Quat rotation:
                    WriteValue(new[] { rotation.X, rotation.Y, rotation.Z, rotation.W }, DepthWithLines);
                    break;
                case Func<object> late:
                    WriteValue(late(), depth);
                    break;
                case JsonObject members:
                    WriteObject(members, depth);
                    break;
                case IEnumerable items:
                    WriteList(items, depth);
                    break;
                default:
                    throw new ArgumentException($"A scene file cannot hold a {value.GetType().Name}.", nameof(value));
            }
        }

        private void WriteObject(JsonObject members, int depth)
        {
            text.Append('{');
            int count = 0;
            foreach (var member in members)
            {
                BeginItem(count++, depth);
                WriteString(member.Key);
                text.Append(": ");
                WriteValue(member.Value, depth + 1);
            }
            End('}', count, depth);
        }

        private void WriteList(IEnumerable items, int depth)
        {
            text.Append('[');
            int count = 0;
            foreach (object item in items)
            {
                BeginItem(count++, depth);
                WriteValue(item, depth + 1);
            }
            End(']', count, depth);
        }

        private void BeginItem(int index, int depth)
        {
            text.Append(index > 0 ? "," : "");
            if (depth < DepthWithLines)
            {
                text.Append('\n').Append(' ', 2 * (depth + 1));
            }
            else if (index > 0)
            {
                text.Append(' ');
            }
        }

        private void End(char bracket, int count, int depth)
        {
            if (depth < DepthWithLines && count > 0)
            {
                text.Append('\n').Append(' ', 2 * depth);
            }
            text.Append(bracket);
        }

        private void WriteString(string words)
        {
            text.Append('"');
            foreach (char letter in words)
            {
                if (letter < ' ')
                {
                    text.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
                }
                else
                {
                    text.Append(letter is '"' or '\\' ? "\\" : "").Append(letter);
                }
            }
            text.Append('"');
        }
    }
}
