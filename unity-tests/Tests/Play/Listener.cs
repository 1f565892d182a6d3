using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    /// <summary>Notes the messages that its object gets.</summary>
    internal sealed class Listener : MonoBehaviour
    {
        public List<(string Message, DetentComponent Other)> Heard { get; } = new();

        public Action<DetentCollision> OnHit { get; set; }

        public int Stays { get; private set; }

        public Vector3 WokeAt { get; private set; }

        public ulong WokeWithKey { get; private set; }

        public string Messages => string.Join(" ", Heard.Select(it => it.Message));

        private void Awake()
        {
            WokeAt = transform.position;
            WokeWithKey = TryGetComponent(out DetentComponent component) && component.Exists ? component.Key : 0;
        }

        private void OnDetentCollisionEnter(DetentCollision collision)
        {
            Heard.Add(("hit", collision.component));
            OnHit?.Invoke(collision);
        }

        private void OnDetentCollisionStay() => Stays++;

        private void OnDetentCollisionExit(DetentCollision collision) => Heard.Add(("part", collision.component));

        private void OnDetentTriggerEnter(DetentComponent other) => Heard.Add(("enter", other));

        private void OnDetentTriggerStay() => Stays++;

        private void OnDetentTriggerExit(DetentComponent other) => Heard.Add(("exit", other));

        private void OnDetentJointBreak(DetentJoint joint) => Heard.Add(("break", joint));
    }
}
