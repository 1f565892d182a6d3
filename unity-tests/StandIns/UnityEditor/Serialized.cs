using System;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Detent.StandIns;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    /// <summary>Unlike Unity's, it changes its target at once.</summary>
    public class SerializedObject
    {
        public SerializedObject(Object obj) => targetObject = obj;

        public Object targetObject { get; }

        public SerializedProperty FindProperty(string propertyPath) =>
            SerializedProperty.Find(this, null, targetObject.GetType(), propertyPath);
    }

    public class SerializedProperty
    {
        private readonly SerializedProperty _parent;

        private SerializedProperty(SerializedObject owner, SerializedProperty parent, FieldInfo field) =>
            (serializedObject, _parent, Field) = (owner, parent, field);

        public SerializedObject serializedObject { get; }

        public string displayName
        {
            get
            {
                string spaced = Regex.Replace(Regex.Replace(Field.Name, "^m?_", ""), "(?<=[a-z])(?=[A-Z0-9])", " ");
                return char.ToUpperInvariant(spaced[0]) + spaced[1..];
            }
        }

        public string stringValue { get => (string)Value ?? ""; set => Value = value; }

        public int intValue
        {
            get => (int)Value;
            set => Value = Field.FieldType.IsEnum ? Enum.ToObject(Field.FieldType, value) : value;
        }

        internal FieldInfo Field { get; }

        internal object Value
        {
            get => Field.GetValue(_parent?.Value ?? serializedObject.targetObject);
            set
            {
                object holder = _parent?.Value ?? serializedObject.targetObject;
                Field.SetValue(holder, value);
                if (_parent is null)
                {
                    EditorUtility.SetDirty(serializedObject.targetObject);
                }
                else
                {
                    _parent.Value = holder;
                }
            }
        }

        public SerializedProperty FindPropertyRelative(string relativePropertyPath) =>
            Find(serializedObject, this, Field.FieldType, relativePropertyPath);

        internal static SerializedProperty Find(
            SerializedObject owner, SerializedProperty parent, Type type, string name) =>
            Serialization.SavedFields(type).Where(field => field.Name == name)
                .Select(field => new SerializedProperty(owner, parent, field)).FirstOrDefault();
    }
}
