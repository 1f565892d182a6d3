using System;
using System.Collections.Generic;
using Detent.StandIns;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.Tests.Play
{
    /// <summary>The stand-ins behave as Unity's manual says, where the package depends on it.</summary>
    internal static class StandInTests
    {
        private static readonly List<string> s_heard = new List<string>();

        public static void MessagesComeInUnitysOrder()
        {
            s_heard.Clear();
            Diary diary = new GameObject().AddComponent<Diary>();
            Engine.EnterPlayMode();
            Engine.Frame();
            Engine.ReloadDomain();
            Object.Destroy(diary.gameObject);
            Assert.True(diary != null);
            Engine.Frame();
            Assert.Equal(
                "Awake OnEnable Start Update OnDisable OnEnable Update OnDisable OnDestroy", string.Join(" ", s_heard));
            Assert.True(diary == null && diary is not null);
            Engine.ExitPlayMode();
            Assert.True(diary != null && diary.gameObject.scene.isLoaded);
        }

        public static void ACopyHasTheSerializedFieldsAndItsOwnReferences()
        {
            Diary original = new GameObject("root").AddComponent<Diary>();
            (original.Inner, original.Outer, original.Unsaved) =
                (new GameObject().transform, new GameObject().transform, 5);
            original.Inner.parent = original.transform;
            Diary copy = Object.Instantiate(original);
            Assert.True(
                copy.Inner == copy.transform.GetChild(0) && copy.Inner != original.Inner
                && copy.Outer == original.Outer);
            Assert.Equal(
                (0, "root(Clone)", 3), (copy.Unsaved, copy.name, copy.gameObject.scene.GetRootGameObjects().Length));
        }

        public static void AChildFollowsItsParent()
        {
            Transform parent = new GameObject().transform, child = new GameObject().transform;
            (parent.position, parent.rotation, parent.localScale) =
                (Vector3.up, Quaternion.Euler(0, 90, 0), Vector3.one * 2);
            child.SetParent(parent, false);
            child.localPosition = Vector3.forward;
            Check.Near(new Vector3(2, 1, 0), child.position, 1e-5);
            child.parent = null;
            Check.Near(new Vector3(2, 1, 0), child.localPosition, 1e-5);
            Check.Near(Vector3.one * 2, child.localScale, 1e-5);
        }

        private sealed class Diary : MonoBehaviour
        {
            public Transform Inner;
            public Transform Outer;
            [NonSerialized] public int Unsaved;

            private void Awake() => s_heard.Add(nameof(Awake));

            private void OnEnable() => s_heard.Add(nameof(OnEnable));

            private void Start() => s_heard.Add(nameof(Start));

            private void Update() => s_heard.Add(nameof(Update));

            private void OnDisable() => s_heard.Add(nameof(OnDisable));

            private void OnDestroy() => s_heard.Add(nameof(OnDestroy));
        }
    }
}
