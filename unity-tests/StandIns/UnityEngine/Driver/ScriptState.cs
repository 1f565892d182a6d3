using System;
using System.Reflection;
using UnityEngine;

namespace Detent.StandIns
{
    /// <summary>Where a script that has woken is in its life.</summary>
    internal sealed class ScriptState
    {
        private readonly Action _update;
        private readonly Action _lateUpdate;
        private readonly MonoBehaviour _script;
        private bool _hasStarted;

        public ScriptState(MonoBehaviour script)
        {
            _script = script;
            _update = Bind("Update");
            _lateUpdate = Bind("LateUpdate");
            Order = OrderOf(script);
        }

        public int Order { get; }

        public bool IsEnabled { get; set; }

        public static int OrderOf(MonoBehaviour script) =>
            script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;

        public void Start()
        {
            if (!_hasStarted)
            {
                _hasStarted = true;
                LifeCycle.Call(_script, "Start");
            }
        }

        public void Update() => Run(_update);

        public void LateUpdate() => Run(_lateUpdate);

        private Action Bind(string message) =>
            (Action)LifeCycle.Find(_script.GetType(), message)?.CreateDelegate(typeof(Action), _script);

        private void Run(Action message)
        {
            try
            {
                (_hasStarted ? message : null)?.Invoke();
            }
            catch (Exception exception)
            {
                Debug.LogException(exception, _script);
            }
        }
    }
}
