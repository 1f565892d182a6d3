// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A vehicle, which is wheels under a dynamic body, within its world.</summary>
    /// <remarks>It is a world and a <see cref="VehicleHandle"/>, so a copy names the same thing.</remarks>
    public readonly unsafe partial struct Vehicle : IEquatable<Vehicle>
    {
        private readonly World? _world;

        /// <summary>What a handle names in a world, which may be nothing.</summary>
        public Vehicle(World world, VehicleHandle handle)
        {
            Errors.ThrowIfNull(world, nameof(world));
            _world = world;
            Handle = handle;
        }

        /// <summary>Its world. The default value has none, and throws.</summary>
        public World World => _world ?? throw Errors.DefaultValue(nameof(Vehicle));

        /// <summary>What names it within its world.</summary>
        public VehicleHandle Handle { get; }

        /// <summary>
        /// Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too.
        /// </summary>
        public void Remove()
        {
            Errors.Check(Imports.detent_vehicle_remove(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>Whether the vehicle exists in its world: it was created, and has not been removed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_vehicle_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(_world) }, Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(_world);
                return result;
            }
        }

        /// <summary>The body that the wheels carry.</summary>
        public Body Chassis
        {
            get
            {
                BodyHandle result = default;
                Errors.Check(Imports.detent_vehicle_get_chassis(
                    World.ToNative(), Handle.ToNative(), (DetentBody*)&result));
                GC.KeepAlive(World);
                return new Body(World, result);
            }
        }

        /// <summary>A vehicle's settings. Change fields and pass them to <c>Vehicle.SetDef</c>.</summary>
        public VehicleDef GetDef()
        {
            VehicleDef result = default;
            Errors.Check(Imports.detent_vehicle_get_def(
                World.ToNative(), Handle.ToNative(), (DetentVehicleDef*)&result, (nuint)sizeof(VehicleDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// Changes any of a vehicle's settings but its chassis. This and every other change to its parts wakes the
        /// chassis, if anything did change.
        /// </summary>
        public void SetDef(VehicleDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_vehicle_set_def(World.ToNative(), Handle.ToNative(), (DetentVehicleDef*)&def));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Replaces all of a vehicle's wheels and axles. Each wheel keeps the spin of the one that had its index.
        /// </summary>
        public void SetWheels(ReadOnlySpan<WheelDef> wheels, ReadOnlySpan<AxleDef> axles)
        {
            using PooledSpan<WheelDef> wheelsFilled = WheelDef.WithDefaults(wheels);
            using PooledSpan<AxleDef> axlesFilled = AxleDef.WithDefaults(axles);
            fixed (WheelDef* wheelsPointer = wheelsFilled.Span)
            fixed (AxleDef* axlesPointer = axlesFilled.Span)
            {
                Errors.Check(Imports.detent_vehicle_set_wheels(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentWheelDef*)wheelsPointer,
                    (nuint)wheels.Length,
                    (nuint)sizeof(WheelDef),
                    (DetentAxleDef*)axlesPointer,
                    (nuint)axles.Length,
                    (nuint)sizeof(AxleDef)));
            }
            GC.KeepAlive(World);
        }

        /// <summary>How many wheels a vehicle has.</summary>
        public uint WheelCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_vehicle_get_wheel_count(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>One of a vehicle's wheels, by its index.</summary>
        public WheelDef GetWheelDef(uint wheel)
        {
            WheelDef result = default;
            Errors.Check(Imports.detent_vehicle_get_wheel_def(
                World.ToNative(), Handle.ToNative(), wheel, (DetentWheelDef*)&result, (nuint)sizeof(WheelDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Changes one of a vehicle's wheels.</summary>
        public void SetWheelDef(uint wheel, WheelDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_vehicle_set_wheel_def(
                World.ToNative(), Handle.ToNative(), wheel, (DetentWheelDef*)&def));
            GC.KeepAlive(World);
        }

        /// <summary>How many axles a vehicle has.</summary>
        public uint AxleCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_vehicle_get_axle_count(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>One of a vehicle's axles, by its index.</summary>
        public AxleDef GetAxleDef(uint axle)
        {
            AxleDef result = default;
            Errors.Check(Imports.detent_vehicle_get_axle_def(
                World.ToNative(), Handle.ToNative(), axle, (DetentAxleDef*)&result, (nuint)sizeof(AxleDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Changes one of a vehicle's axles.</summary>
        public void SetAxleDef(uint axle, AxleDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_vehicle_set_axle_def(
                World.ToNative(), Handle.ToNative(), axle, (DetentAxleDef*)&def));
            GC.KeepAlive(World);
        }

        /// <summary>The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.</summary>
        public TorquePoint[] GetTorqueCurve()
        {
            TorquePoint[] result = Array.Empty<TorquePoint>();
            int resultCount;
            while ((resultCount = GetTorqueCurveCore(result)) != result.Length)
            {
                result = new TorquePoint[resultCount];
            }
            return result;
        }

        /// <summary>The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetTorqueCurve(Span<TorquePoint> result)
        {
            return Errors.CheckRoom(result.Length, GetTorqueCurveCore(result));
        }

        private int GetTorqueCurveCore(Span<TorquePoint> result)
        {
            nuint resultCount = 0;
            fixed (TorquePoint* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_vehicle_get_torque_curve(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentTorquePoint*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(TorquePoint),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Sets the torque of a vehicle's engine, by rising speed. It is straight between points and level beyond them.
        /// Without any, there is no engine.
        /// </summary>
        public void SetTorqueCurve(ReadOnlySpan<TorquePoint> torqueCurve)
        {
            fixed (TorquePoint* torqueCurvePointer = Spans.Of(torqueCurve))
            {
                Errors.Check(Imports.detent_vehicle_set_torque_curve(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentTorquePoint*)torqueCurvePointer,
                    (nuint)torqueCurve.Length));
            }
            GC.KeepAlive(World);
        }

        /// <summary>
        /// A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from
        /// 3.2 to 0.92.
        /// </summary>
        public Fix128[] GetGearRatios()
        {
            Fix128[] result = Array.Empty<Fix128>();
            int resultCount;
            while ((resultCount = GetGearRatiosCore(result)) != result.Length)
            {
                result = new Fix128[resultCount];
            }
            return result;
        }

        /// <summary>
        /// A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from
        /// 3.2 to 0.92.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetGearRatios(Span<Fix128> result)
        {
            return Errors.CheckRoom(result.Length, GetGearRatiosCore(result));
        }

        private int GetGearRatiosCore(Span<Fix128> result)
        {
            nuint resultCount = 0;
            fixed (Fix128* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_vehicle_get_gear_ratios(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentFix128*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Fix128),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>Replaces a vehicle's forward gears.</summary>
        public void SetGearRatios(ReadOnlySpan<Fix128> gearRatios)
        {
            fixed (Fix128* gearRatiosPointer = Spans.Of(gearRatios))
            {
                Errors.Check(Imports.detent_vehicle_set_gear_ratios(
                    World.ToNative(), Handle.ToNative(), (DetentFix128*)gearRatiosPointer, (nuint)gearRatios.Length));
            }
            GC.KeepAlive(World);
        }

        /// <summary>What the driver of a vehicle does.</summary>
        public VehicleInput GetInput()
        {
            VehicleInput result = default;
            Errors.Check(Imports.detent_vehicle_get_input(
                World.ToNative(), Handle.ToNative(), (DetentVehicleInput*)&result, (nuint)sizeof(VehicleInput)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Sets what the driver does from now on. It wakes the chassis if the input is new.</summary>
        public void SetInput(VehicleInput input)
        {
            input.FillInDefaults();
            Errors.Check(Imports.detent_vehicle_set_input(
                World.ToNative(), Handle.ToNative(), (DetentVehicleInput*)&input));
            GC.KeepAlive(World);
        }

        /// <summary>A vehicle's gear: -1 is reverse, 0 is neutral, and 1 is first.</summary>
        /// <remarks>When it is set: Starts a shift to another gear. Automatic gears go on from there.</remarks>
        public int Gear
        {
            get
            {
                int result = default;
                Errors.Check(Imports.detent_vehicle_get_gear(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_vehicle_set_gear(World.ToNative(), Handle.ToNative(), value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>A vehicle's speed, engine and gear.</summary>
        public VehicleState State
        {
            get
            {
                VehicleState result = default;
                Errors.Check(Imports.detent_vehicle_get_state(
                    World.ToNative(), Handle.ToNative(), (DetentVehicleState*)&result, (nuint)sizeof(VehicleState)));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>One wheel of a vehicle, by its index.</summary>
        public WheelState GetWheelState(uint wheel)
        {
            WheelState result = default;
            Errors.Check(Imports.detent_vehicle_get_wheel_state(
                World.ToNative(), Handle.ToNative(), wheel, (DetentWheelState*)&result, (nuint)sizeof(WheelState)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Every wheel of a vehicle, in order.</summary>
        public WheelState[] GetWheelStates()
        {
            WheelState[] result = Array.Empty<WheelState>();
            int resultCount;
            while ((resultCount = GetWheelStatesCore(result)) != result.Length)
            {
                result = new WheelState[resultCount];
            }
            return result;
        }

        /// <summary>Every wheel of a vehicle, in order.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetWheelStates(Span<WheelState> result)
        {
            return Errors.CheckRoom(result.Length, GetWheelStatesCore(result));
        }

        private int GetWheelStatesCore(Span<WheelState> result)
        {
            nuint resultCount = 0;
            fixed (WheelState* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_vehicle_get_wheel_states(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentWheelState*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(WheelState),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>A vehicle's <c>UserData</c>.</summary>
        public ulong UserData
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_vehicle_get_user_data(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>Its <see cref="Handle"/>.</summary>
        public static implicit operator VehicleHandle(Vehicle value) => value.Handle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Vehicle left, Vehicle right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Vehicle left, Vehicle right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Vehicle other && Equals(other);

        /// <summary>Whether both have the same world and the same handle.</summary>
        public bool Equals(Vehicle other) => ReferenceEquals(_world, other._world) && Handle == other.Handle;

        /// <summary>A hash that is the same in every process.</summary>
        public override int GetHashCode() => Handle.GetHashCode();

        /// <summary>Its type and its handle, for logs.</summary>
        public override string ToString() => $"Vehicle {Handle.Bits:x}";

        internal static Vehicle[] Bind(World world, VehicleHandle[] handles) =>
            Array.ConvertAll(handles, handle => new Vehicle(world, handle));

        internal static PooledSpan<VehicleHandle> HandlesIn(World world, ReadOnlySpan<Vehicle> values, string name)
        {
            var handles = new PooledSpan<VehicleHandle>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                handles.Span[index] = Spans.Of(values)[index].HandleIn(world, name);
            }
            return handles;
        }

        // The default value's handle is zero, which the library refuses as stale.
        internal VehicleHandle HandleIn(World world, string name) =>
            _world is null || ReferenceEquals(_world, world) ? Handle : throw Errors.OtherWorld(name);
    }
}
