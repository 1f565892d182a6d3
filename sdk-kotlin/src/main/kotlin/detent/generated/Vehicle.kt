// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentVehicleGetAxleCount
import uniffi.detent.detentVehicleGetAxleDef
import uniffi.detent.detentVehicleGetChassis
import uniffi.detent.detentVehicleGetDef
import uniffi.detent.detentVehicleGetGear
import uniffi.detent.detentVehicleGetGearRatios
import uniffi.detent.detentVehicleGetInput
import uniffi.detent.detentVehicleGetState
import uniffi.detent.detentVehicleGetTorqueCurve
import uniffi.detent.detentVehicleGetUserData
import uniffi.detent.detentVehicleGetWheelCount
import uniffi.detent.detentVehicleGetWheelDef
import uniffi.detent.detentVehicleGetWheelState
import uniffi.detent.detentVehicleGetWheelStates
import uniffi.detent.detentVehicleIsValid
import uniffi.detent.detentVehicleRemove
import uniffi.detent.detentVehicleSetAxleDef
import uniffi.detent.detentVehicleSetDef
import uniffi.detent.detentVehicleSetGear
import uniffi.detent.detentVehicleSetGearRatios
import uniffi.detent.detentVehicleSetInput
import uniffi.detent.detentVehicleSetTorqueCurve
import uniffi.detent.detentVehicleSetWheelDef
import uniffi.detent.detentVehicleSetWheels

/**
 * A vehicle, which is wheels under a dynamic body, within its world.
 *
 * It is a world and a handle, and is equal to any other with the same two. It needs no closing.
 */
data class Vehicle(
    /** The world that it is in. */
    val world: World,
    /** What names it there. */
    val handle: VehicleHandle,
) {
    /** Whether the vehicle exists in its world: it was created, and has not been removed. */
    val isValid: Boolean
        get() = falseIfStale {
            val result = Call.start().put(world).put(handle).ask(::detentVehicleIsValid)
            return result.getBoolean()
        }

    /** The body that the wheels carry. */
    val chassis: Body
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentVehicleGetChassis)
            return Body(world, result.getBodyHandle())
        }

    /** How many wheels a vehicle has. */
    val wheelCount: Int
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentVehicleGetWheelCount)
            return result.getInt()
        }

    /** How many axles a vehicle has. */
    val axleCount: Int
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentVehicleGetAxleCount)
            return result.getInt()
        }

    /**
     * A vehicle's gear: -1 is reverse, 0 is neutral, and 1 is first.
     *
     * When it is set: Starts a shift to another gear. Automatic gears go on from there.
     */
    var gear: Int
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentVehicleGetGear)
            return result.getInt()
        }
        set(gear) {
            Call.start().put(world).put(handle).put(gear).send(::detentVehicleSetGear)
        }

    /** A vehicle's speed, engine and gear. */
    val state: VehicleState
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentVehicleGetState)
            return result.getVehicleState()
        }

    /** A vehicle's `userData`. */
    val userData: Long
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentVehicleGetUserData)
            return result.getLong()
        }

    /** Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too. */
    fun remove() {
        Call.start().put(world).put(handle).send(::detentVehicleRemove)
    }

    /** A vehicle's settings. Change fields and pass them to `Vehicle.setDef`. */
    fun getDef(): VehicleDef {
        val result = Call.start().put(world).put(handle).ask(::detentVehicleGetDef)
        return result.getVehicleDef()
    }

    /**
     * Changes any of a vehicle's settings but its chassis. This and every other change to its parts wakes the chassis,
     * if anything did change.
     */
    fun setDef(def: VehicleDef) {
        Call.start().put(world).put(handle).put(def).send(::detentVehicleSetDef)
    }

    /** Replaces all of a vehicle's wheels and axles. Each wheel keeps the spin of the one that had its index. */
    fun setWheels(wheels: List<WheelDef>, axles: List<AxleDef>) {
        Call.start()
            .put(world)
            .put(handle)
            .putList(wheels) { call, element -> call.put(element) }
            .putList(axles) { call, element -> call.put(element) }
            .send(::detentVehicleSetWheels)
    }

    /** One of a vehicle's wheels, by its index. */
    fun getWheelDef(wheel: Int): WheelDef {
        val result = Call.start().put(world).put(handle).putCount(wheel, "wheel").ask(::detentVehicleGetWheelDef)
        return result.getWheelDef()
    }

    /** Changes one of a vehicle's wheels. */
    fun setWheelDef(wheel: Int, def: WheelDef) {
        Call.start().put(world).put(handle).putCount(wheel, "wheel").put(def).send(::detentVehicleSetWheelDef)
    }

    /** One of a vehicle's axles, by its index. */
    fun getAxleDef(axle: Int): AxleDef {
        val result = Call.start().put(world).put(handle).putCount(axle, "axle").ask(::detentVehicleGetAxleDef)
        return result.getAxleDef()
    }

    /** Changes one of a vehicle's axles. */
    fun setAxleDef(axle: Int, def: AxleDef) {
        Call.start().put(world).put(handle).putCount(axle, "axle").put(def).send(::detentVehicleSetAxleDef)
    }

    /** The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m. */
    fun getTorqueCurve(): List<TorquePoint> {
        val result = Call.start().put(world).put(handle).ask(::detentVehicleGetTorqueCurve)
        return result.getAll { result.getTorquePoint() }
    }

    /**
     * Sets the torque of a vehicle's engine, by rising speed. It is straight between points and level beyond them.
     * Without any, there is no engine.
     */
    fun setTorqueCurve(torqueCurve: List<TorquePoint>) {
        Call.start()
            .put(world)
            .put(handle)
            .putList(torqueCurve) { call, element -> call.put(element) }
            .send(::detentVehicleSetTorqueCurve)
    }

    /**
     * A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to
     * 0.92.
     */
    fun getGearRatios(): List<Fix128> {
        val result = Call.start().put(world).put(handle).ask(::detentVehicleGetGearRatios)
        return result.getAll { result.getFix128() }
    }

    /** Replaces a vehicle's forward gears. */
    fun setGearRatios(gearRatios: List<Fix128>) {
        Call.start()
            .put(world)
            .put(handle)
            .putList(gearRatios) { call, element -> call.put(element) }
            .send(::detentVehicleSetGearRatios)
    }

    /** What the driver of a vehicle does. */
    fun getInput(): VehicleInput {
        val result = Call.start().put(world).put(handle).ask(::detentVehicleGetInput)
        return result.getVehicleInput()
    }

    /** Sets what the driver does from now on. It wakes the chassis if the input is new. */
    fun setInput(input: VehicleInput) {
        Call.start().put(world).put(handle).put(input).send(::detentVehicleSetInput)
    }

    /** One wheel of a vehicle, by its index. */
    fun getWheelState(wheel: Int): WheelState {
        val result = Call.start().put(world).put(handle).putCount(wheel, "wheel").ask(::detentVehicleGetWheelState)
        return result.getWheelState()
    }

    /** Every wheel of a vehicle, in order. */
    fun getWheelStates(): List<WheelState> {
        val result = Call.start().put(world).put(handle).ask(::detentVehicleGetWheelStates)
        return result.getAll { result.getWheelState() }
    }
}

/** What names a [Vehicle] within its world: for definitions, bulk calls and the game's own state. */
@JvmInline
value class VehicleHandle(
    /** Zero names nothing. */
    val bits: Long,
) {
    companion object {
        /** The handle that names nothing. */
        val NONE: VehicleHandle = VehicleHandle(0)
    }
}

internal fun Vehicle.handleIn(expected: World): VehicleHandle =
    if (world === expected) handle else throw ofAnotherWorld("vehicle")

internal fun Call.put(value: VehicleHandle): Call = put(value.bits)

internal fun Results.getVehicleHandle(): VehicleHandle = VehicleHandle(getLong())
