// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A vehicle, which is wheels under a dynamic body, within its world.
public struct Vehicle: WorldPart, Hashable, Sendable {
    /// The world that it is in, which it keeps alive.
    public let world: World

    /// What names it within that world.
    public let handle: VehicleHandle

    /// Binds a handle to a world. Its members throw `Status.staleHandle` while the handle names nothing there.
    public init(world: World, handle: VehicleHandle) {
        self.world = world
        self.handle = handle
    }

    /// Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too.
    public func remove() throws {
        let result = detent_vehicle_remove(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Whether the vehicle exists in its world: it was created, and has not been removed.
    public var isValid: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_vehicle_is_valid(self.world.raw, self.handle.raw, &out)
            if Status(rawValue: result) == .staleHandle { return false }
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// The body that the wheels carry.
    public var chassis: Body {
        get throws {
            var out = DetentBody()
            let result = detent_vehicle_get_chassis(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Body(world: self.world, handle: BodyHandle(raw: out))
        }
    }

    /// A vehicle's settings. Change fields and pass them to `Vehicle.setDef(_:)`.
    public func def() throws -> VehicleDef {
        var out = DetentVehicleDef()
        let result = detent_vehicle_get_def(
            self.world.raw,
            self.handle.raw,
            &out,
            MemoryLayout<DetentVehicleDef>.stride
        )
        try Native.check(result, keeping: self.world)
        return VehicleDef(raw: out)
    }

    /// Changes any of a vehicle's settings but its chassis. This and every other change to its parts wakes the chassis,
    /// if anything did change.
    public func setDef(_ def: VehicleDef) throws {
        var def = def.raw
        let result = detent_vehicle_set_def(self.world.raw, self.handle.raw, &def)
        try Native.check(result, keeping: self.world)
    }

    /// Replaces all of a vehicle's wheels and axles. Each wheel keeps the spin of the one that had its index.
    public func setWheels(_ wheels: some Collection<WheelDef>, axles: some Collection<AxleDef>) throws {
        let result = Native.lend(wheels, as: DetentWheelDef.self) { wheels in
            Native.lend(axles, as: DetentAxleDef.self) { axles in
                detent_vehicle_set_wheels(
                    self.world.raw,
                    self.handle.raw,
                    wheels.baseAddress,
                    wheels.count,
                    MemoryLayout<DetentWheelDef>.stride,
                    axles.baseAddress,
                    axles.count,
                    MemoryLayout<DetentAxleDef>.stride
                )
            }
        }
        try Native.check(result, keeping: self.world)
    }

    /// How many wheels a vehicle has.
    public var wheelCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_vehicle_get_wheel_count(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }

    /// One of a vehicle's wheels, by its index.
    public func wheelDef(_ wheel: UInt32) throws -> WheelDef {
        var out = DetentWheelDef()
        let result = detent_vehicle_get_wheel_def(
            self.world.raw,
            self.handle.raw,
            wheel,
            &out,
            MemoryLayout<DetentWheelDef>.stride
        )
        try Native.check(result, keeping: self.world)
        return WheelDef(raw: out)
    }

    /// Changes one of a vehicle's wheels.
    public func setWheelDef(_ wheel: UInt32, to def: WheelDef) throws {
        var def = def.raw
        let result = detent_vehicle_set_wheel_def(self.world.raw, self.handle.raw, wheel, &def)
        try Native.check(result, keeping: self.world)
    }

    /// How many axles a vehicle has.
    public var axleCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_vehicle_get_axle_count(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }

    /// One of a vehicle's axles, by its index.
    public func axleDef(_ axle: UInt32) throws -> AxleDef {
        var out = DetentAxleDef()
        let result = detent_vehicle_get_axle_def(
            self.world.raw,
            self.handle.raw,
            axle,
            &out,
            MemoryLayout<DetentAxleDef>.stride
        )
        try Native.check(result, keeping: self.world)
        return AxleDef(raw: out)
    }

    /// Changes one of a vehicle's axles.
    public func setAxleDef(_ axle: UInt32, to def: AxleDef) throws {
        var def = def.raw
        let result = detent_vehicle_set_axle_def(self.world.raw, self.handle.raw, axle, &def)
        try Native.check(result, keeping: self.world)
    }

    /// The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.
    public func torqueCurve() throws -> [TorquePoint] {
        var out: [TorquePoint] = []
        try self.getTorqueCurve(into: &out)
        return out
    }

    /// The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getTorqueCurve(into out: inout [TorquePoint]) throws {
        let result = Native.fill(&out, as: DetentTorquePoint.self) { out, outCapacity, outCount in
            detent_vehicle_get_torque_curve(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentTorquePoint>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// Sets the torque of a vehicle's engine, by rising speed. It is straight between points and level beyond them.
    /// Without any, there is no engine.
    public func setTorqueCurve(_ torqueCurve: some Collection<TorquePoint>) throws {
        let result = Native.lend(torqueCurve, as: DetentTorquePoint.self) { torqueCurve in
            detent_vehicle_set_torque_curve(self.world.raw, self.handle.raw, torqueCurve.baseAddress, torqueCurve.count)
        }
        try Native.check(result, keeping: self.world)
    }

    /// A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to
    /// 0.92.
    public func gearRatios() throws -> [Fix128] {
        var out: [Fix128] = []
        try self.getGearRatios(into: &out)
        return out
    }

    /// A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to
    /// 0.92.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getGearRatios(into out: inout [Fix128]) throws {
        let result = Native.fill(&out, as: DetentFix128.self) { out, outCapacity, outCount in
            detent_vehicle_get_gear_ratios(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentFix128>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// Replaces a vehicle's forward gears.
    public func setGearRatios(_ gearRatios: some Collection<Fix128>) throws {
        let result = Native.lend(gearRatios, as: DetentFix128.self) { gearRatios in
            detent_vehicle_set_gear_ratios(self.world.raw, self.handle.raw, gearRatios.baseAddress, gearRatios.count)
        }
        try Native.check(result, keeping: self.world)
    }

    /// What the driver of a vehicle does.
    public func input() throws -> VehicleInput {
        var out = DetentVehicleInput()
        let result = detent_vehicle_get_input(
            self.world.raw,
            self.handle.raw,
            &out,
            MemoryLayout<DetentVehicleInput>.stride
        )
        try Native.check(result, keeping: self.world)
        return VehicleInput(raw: out)
    }

    /// Sets what the driver does from now on. It wakes the chassis if the input is new.
    public func setInput(_ input: VehicleInput) throws {
        var input = input.raw
        let result = detent_vehicle_set_input(self.world.raw, self.handle.raw, &input)
        try Native.check(result, keeping: self.world)
    }

    /// A vehicle's gear: -1 is reverse, 0 is neutral, and 1 is first.
    public var gear: Int32 {
        get throws {
            var out = Int32()
            let result = detent_vehicle_get_gear(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }

    /// Starts a shift to another gear. Automatic gears go on from there.
    public func setGear(_ gear: Int32) throws {
        let result = detent_vehicle_set_gear(self.world.raw, self.handle.raw, gear)
        try Native.check(result, keeping: self.world)
    }

    /// A vehicle's speed, engine and gear.
    public var state: VehicleState {
        get throws {
            var out = DetentVehicleState()
            let result = detent_vehicle_get_state(
                self.world.raw,
                self.handle.raw,
                &out,
                MemoryLayout<DetentVehicleState>.stride
            )
            try Native.check(result, keeping: self.world)
            return VehicleState(raw: out)
        }
    }

    /// One wheel of a vehicle, by its index.
    public func wheelState(_ wheel: UInt32) throws -> WheelState {
        var out = DetentWheelState()
        let result = detent_vehicle_get_wheel_state(
            self.world.raw,
            self.handle.raw,
            wheel,
            &out,
            MemoryLayout<DetentWheelState>.stride
        )
        try Native.check(result, keeping: self.world)
        return WheelState(raw: out)
    }

    /// Every wheel of a vehicle, in order.
    public func wheelStates() throws -> [WheelState] {
        var out: [WheelState] = []
        try self.getWheelStates(into: &out)
        return out
    }

    /// Every wheel of a vehicle, in order.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getWheelStates(into out: inout [WheelState]) throws {
        let result = Native.fill(&out, as: DetentWheelState.self) { out, outCapacity, outCount in
            detent_vehicle_get_wheel_states(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentWheelState>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// A vehicle's `userData`.
    public var userData: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_vehicle_get_user_data(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }
}

/// Names a `Vehicle` without its world: for fields, bulk calls and the game's own state.
public struct VehicleHandle: Hashable, Sendable, BitwiseCopyable {
    /// Zero names nothing.
    public var bits: UInt64

    /// The handle with these bits.
    public init(bits: UInt64 = 0) {
        self.bits = bits
    }

    @usableFromInline
    init(raw: DetentVehicle) {
        bits = raw.bits
    }

    @usableFromInline var raw: DetentVehicle { DetentVehicle(bits: bits) }
}
