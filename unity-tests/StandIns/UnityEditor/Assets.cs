using System;
using System.Collections.Generic;
using System.Linq;
using Detent.StandIns;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class AssetPostprocessor
    {
    }

    /// <summary>Here an asset's path is also its GUID.</summary>
    public sealed partial class AssetDatabase
    {
        internal static Dictionary<string, Object> Assets { get; } = new();

        public static void CreateAsset(Object asset, string path)
        {
            Assets[path] = asset;
            EditorDriver.Imported.Add(path);
        }

        public static bool DeleteAsset(string path) => Assets.Remove(path);

        public static string GenerateUniqueAssetPath(string path) =>
            Assets.ContainsKey(path) ? GenerateUniqueAssetPath(path.Insert(path.LastIndexOf('.'), " 1")) : path;

        public static string GetAssetPath(Object assetObject) =>
            Assets.FirstOrDefault(asset => asset.Value == assetObject).Key ?? "";

        public static T LoadAssetAtPath<T>(string assetPath)
            where T : Object => Assets.GetValueOrDefault(assetPath) as T;

        public static string[] FindAssets(string filter) => filter == "t:Prefab"
            ? Assets.Keys.Where(path => Assets[path] is GameObject).ToArray()
            : throw new NotSupportedException("The stand-in finds only prefabs.");

        public static string GUIDToAssetPath(string guid) => guid;
    }

    public sealed partial class PrefabUtility
    {
        public static GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath)
        {
            GameObject asset = Engine.MakeAsset((GameObject)PrefabLinks.Copy(instanceRoot)[instanceRoot]);
            AssetDatabase.CreateAsset(asset, assetPath);
            return asset;
        }

        public static GameObject SavePrefabAsset(GameObject asset)
        {
            string path = AssetDatabase.GetAssetPath(asset);
            EditorDriver.Imported.Add(path.Length > 0
                ? path
                : throw new ArgumentException("Can't save a Prefab that is not an asset's root"));
            return asset;
        }

        public static Object InstantiatePrefab(Object assetComponentOrGameObject) =>
            PrefabLinks.Instantiate(assetComponentOrGameObject);

        public static bool IsPartOfPrefabAsset(Object componentOrGameObject) =>
            !(componentOrGameObject as GameObject ?? ((Component)componentOrGameObject).gameObject).scene.IsValid();

        public static bool IsPartOfImmutablePrefab(Object componentOrGameObject) =>
            AssetDatabase.GetAssetPath(((Component)componentOrGameObject).transform.root.gameObject)
                .StartsWith("Packages/", StringComparison.Ordinal);

        public static bool IsPartOfPrefabInstance(Object componentOrGameObject) =>
            PrefabLinks.SourceOf(componentOrGameObject) != null;

        public static TObject GetCorrespondingObjectFromSource<TObject>(TObject componentOrGameObject)
            where TObject : Object => (TObject)PrefabLinks.SourceOf(componentOrGameObject);

        public static void RecordPrefabInstancePropertyModifications(Object targetObject) =>
            PrefabLinks.Record(targetObject);
    }
}
