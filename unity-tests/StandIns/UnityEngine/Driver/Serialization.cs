using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.StandIns
{
    /// <summary>Unity's rules for which fields are saved, and what becomes of their values.</summary>
    internal static class Serialization
    {
        private const BindingFlags Declared =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly Dictionary<Type, FieldInfo[]> s_saved = new Dictionary<Type, FieldInfo[]>();

        /// <summary>
        /// A script's serialised fields, and all those of the stand-ins, which are native state in Unity.
        /// </summary>
        public static FieldInfo[] SavedFields(Type type) => s_saved.TryGetValue(type, out FieldInfo[] fields)
            ? fields
            : s_saved[type] = AllFields(type).Where(field => IsSaved(field, keepsPrivateFields: false)).ToArray();

        public static Dictionary<FieldInfo, object> Save(object source, Func<Object, Object> remap = null)
        {
            (source as ISerializationCallbackReceiver)?.OnBeforeSerialize();
            return SavedFields(source.GetType()).ToDictionary(
                field => field,
                field => Copy(field.GetValue(source), field.FieldType, remap, !IsNative(field.DeclaringType)));
        }

        public static void Load(object target, Dictionary<FieldInfo, object> values)
        {
            foreach ((FieldInfo field, object value) in values)
            {
                field.SetValue(target, value);
            }
            (target as ISerializationCallbackReceiver)?.OnAfterDeserialize();
        }

        /// <summary>
        /// Leaves a script as a new one that was loaded. Recompiling keeps private fields too, where it can.
        /// </summary>
        public static void Forget(Object script, bool keepsPrivateFields)
        {
            Dictionary<FieldInfo, object> saved = Save(script);
            object fresh = Activator.CreateInstance(script.GetType(), nonPublic: true);
            foreach (FieldInfo field in AllFields(script.GetType()).Where(it => !IsNative(it.DeclaringType)))
            {
                field.SetValue(script, IsSaved(field, keepsPrivateFields)
                    ? Copy(field.GetValue(script), field.FieldType, null, fillsNulls: true)
                    : field.GetValue(fresh));
            }
            Load(script, saved);
        }

        private static IEnumerable<FieldInfo> AllFields(Type type) =>
            type is null ? Enumerable.Empty<FieldInfo>() : AllFields(type.BaseType).Concat(type.GetFields(Declared));

        private static bool IsNative(Type type) => type.Assembly == typeof(Object).Assembly;

        private static bool IsSaved(FieldInfo field, bool keepsPrivateFields) =>
            !field.IsNotSerialized && (IsNative(field.DeclaringType)
            || (!field.IsInitOnly && (field.IsPublic || keepsPrivateFields || field.IsDefined(typeof(SerializeField)))
                && CanSave(ElementOf(field.FieldType) ?? field.FieldType)));

        private static Type ElementOf(Type type) =>
            type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>)
            ? type.GenericTypeArguments[0]
            : type.IsSZArray ? type.GetElementType() : null;

        private static bool CanSave(Type type) => type.IsEnum
            ? Type.GetTypeCode(type) is not (TypeCode.Int64 or TypeCode.UInt64)
            : type.IsPrimitive || type == typeof(string) || typeof(Object).IsAssignableFrom(type) || IsNative(type)
            || IsCustom(type);

        private static bool IsCustom(Type type) =>
            type.IsSerializable && !type.IsAbstract && !type.IsEnum && !type.IsArray
                && type.Assembly != typeof(object).Assembly
            && !typeof(Delegate).IsAssignableFrom(type)
            && type.Namespace?.StartsWith("System", StringComparison.Ordinal) != true;

        /// <summary>Unity has no null for text, a list or a custom class, and loads an empty one.</summary>
        private static object Copy(object value, Type type, Func<Object, Object> remap, bool fillsNulls)
        {
            if (value is Object reference)
            {
                return remap is null ? reference : remap(reference);
            }
            if (value is null && (!fillsNulls || typeof(Object).IsAssignableFrom(type)))
            {
                return null;
            }
            if (ElementOf(type) is Type element)
            {
                return CopyList((IList)value ?? Array.Empty<object>(), type, element, remap);
            }
            if (!IsCustom(type))
            {
                return value ?? (type == typeof(string) ? "" : null);
            }
            object copy = Activator.CreateInstance(type, nonPublic: true);
            Load(copy, Save(value ?? copy, remap));
            return copy;
        }

        private static object CopyList(IList items, Type type, Type element, Func<Object, Object> remap)
        {
            var array = Array.CreateInstance(element, items.Count);
            items.CopyTo(array, 0);
            for (int index = 0; !element.IsPrimitive && index < array.Length; index++)
            {
                array.SetValue(Copy(items[index], element, remap, fillsNulls: true), index);
            }
            return type.IsArray ? array : Activator.CreateInstance(type, array);
        }
    }
}
