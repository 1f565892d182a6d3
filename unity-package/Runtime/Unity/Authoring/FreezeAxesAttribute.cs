using System;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Has the inspector show <see cref="RigidbodyConstraints"/> as two rows of boxes.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class FreezeAxesAttribute : PropertyAttribute
    {
    }
}
