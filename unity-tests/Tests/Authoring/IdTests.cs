using System.Linq;
using Detent.Baking;
using Detent.StandIns;
using Detent.Unity;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class IdTests
    {
        public static void ACopyGetsANewIdEvenIfItComesFirst()
        {
            Level();
            Transform shelf = New<Transform>("Shelf");
            DetentRigidbody original = Box();
            EditorDriver.Idle();
            ulong id = original.Id;
            DetentRigidbody copy = EditorDriver.Duplicate(original.gameObject).GetComponent<DetentRigidbody>();
            copy.transform.SetParent(shelf);
            EditorUtility.Edits.Clear();
            EditorDriver.Idle();
            Assert.True(original.Id == id && copy.Id != id && copy.Id is > 0 and <= IdAllocator.MaxId);
            Assert.Equal((0, 1), (EditorUtility.GetDirtyCount(original), EditorUtility.GetDirtyCount(copy)));
        }

        public static void RenamingMovingAndResettingKeepAnId()
        {
            DetentWorld level = Level();
            DetentRigidbody box = Box();
            EditorDriver.Idle();
            ulong id = box.Id;
            box.name = "Crate";
            box.transform.SetParent(level.transform);
            EditorDriver.Idle();
            Assert.Equal(id, box.Id);
            box.Id = 0;
            Assert.Equal($"{id}", EditorDriver.Inspect(box)["Id"]);
        }

        public static void InstancesKeepTheirOwnIdsThroughLoadingRevertingAndApplying()
        {
            Level();
            DetentRigidbody asset = SavePrefab(Box(), "Assets/Box.prefab").GetComponent<DetentRigidbody>();
            DetentRigidbody[] all = Enumerable.Range(0, 3)
                .Select(_ => (DetentRigidbody)PrefabUtility.InstantiatePrefab(asset)).Append(asset).ToArray();
            EditorDriver.Idle();
            ulong[] ids = all.Select(it => it.Id).ToArray();
            Assert.Equal(3, ids.Take(3).Distinct().Count());
            PrefabLinks.Merge();
            Assert.Sequence(ids, all.Select(it => it.Id));
            foreach (var overwrite in new System.Action<Component>[] { PrefabLinks.Revert, PrefabLinks.Apply })
            {
                overwrite(all[2]);
                Assert.True(!ids.SequenceEqual(all.Select(it => it.Id)));
                for (int round = 0; round < 2; round++)
                {
                    EditorDriver.Idle();
                    PrefabLinks.Merge();
                }
                Assert.Sequence(ids, all.Select(it => it.Id));
            }
        }

        public static void NestedPrefabsAndVariantsGetUniqueIdsAndTheirOwnBakes()
        {
            Level();
            GameObject link = SavePrefab(Box("Link").Add<DetentPrefab>(), "Assets/Link.prefab");
            ulong linkId = link.GetComponent<DetentBody>().Id;
            DetentPrefab draft = New<DetentPrefab>("Chain");
            for (int index = 0; index < 2; index++)
            {
                ((GameObject)PrefabUtility.InstantiatePrefab(link)).transform.SetParent(draft.transform);
            }
            GameObject chain = SavePrefab(draft, "Assets/Chain.prefab");
            var longer = (GameObject)PrefabUtility.InstantiatePrefab(chain);
            ((GameObject)PrefabUtility.InstantiatePrefab(link)).transform.SetParent(longer.transform);
            GameObject variant = SavePrefab(longer.transform, "Assets/Longer.prefab");
            PrefabLinks.Merge();
            ulong[] Bodies(GameObject prefab)
            {
                using var file = new SceneFile(prefab.GetComponent<DetentPrefab>().GetBakedScene());
                using World world = file.CreateWorld();
                ulong[] baked = world.GetBodies().Select(body => body.UserData).OrderBy(id => id).ToArray();
                Assert.Sequence(prefab.GetComponentsInChildren<DetentBody>(true).Select(it => it.Id)
                    .OrderBy(id => id), baked.Distinct());
                return baked;
            }
            Assert.Sequence(new[] { linkId }, Bodies(link));
            Assert.Equal((2, 1), (Bodies(chain).Length, Bodies(variant).Except(Bodies(chain)).Count()));
        }

        public static void APrefabThatIsBeingEditedGetsIdsAndIsBakedAsItIsSaved()
        {
            EditorDriver.Start();
            DetentPrefab root = Box().Add<DetentPrefab>();
            PrefabStage.Current = new PrefabStage(Engine.MakeAsset(root.gameObject));
            EditorDriver.Idle();
            Assert.True(root.GetComponent<DetentBody>().Id != 0);
            PrefabStage.Current.Save();
            Assert.Contains(
                $"{root.GetComponent<DetentBody>().Id}", System.Text.Encoding.UTF8.GetString(root.GetBakedScene()));
        }

        public static void TwoMachinesResolveTheSameClashAlike()
        {
            ulong HashAfterAMerge()
            {
                Engine.Reset();
                DetentWorld level = Level();
                (Box().Id, Box().Id, Box().Id) = (7, 7, ulong.MaxValue);
                EditorDriver.Build();
                Assert.Equal(6, ((IBakeable)level).Components().Select(it => it.Id).Where(id => id <= IdAllocator.MaxId)
                    .Distinct().Count());
                return level.LevelHash;
            }
            Assert.Equal(HashAfterAMerge(), HashAfterAMerge());
        }

        internal static GameObject SavePrefab(Component draft, string path)
        {
            GameObject asset = PrefabUtility.SaveAsPrefabAsset(draft.gameObject, path);
            Object.DestroyImmediate(draft.gameObject);
            EditorDriver.Idle();
            return asset;
        }
    }
}
