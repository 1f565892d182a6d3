// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentFieldDefDefault

/**
 * Describes a force field, which acts on dynamic bodies. Its type reads some of the fields, and the others read back as
 * their defaults, which are 0 unless stated. Vectors are in its own frame.
 */
data class FieldDef(
    /** What it does. Directional by default. */
    val fieldType: FieldType = DEFAULTS.fieldType,
    /** The origin of its frame, in m. */
    val position: Vec3 = DEFAULTS.position,
    /** How its frame is turned. It is normalised, and kept to 2^-32. */
    val rotation: Quat = DEFAULTS.rotation,
    /** Whether strengths and drags give accelerations, the default, or forces. */
    val mode: FieldMode = DEFAULTS.mode,
    /** How a point, a vortex or an explosion weakens with distance. By default it does not. */
    val falloff: Falloff = DEFAULTS.falloff,
    /** The push of a directional field. */
    val vector: Vec3 = DEFAULTS.vector,
    /**
     * A point's pull, an explosion's impulse, or a vortex's push, counter-clockwise when seen from above. A negative
     * one acts the other way.
     */
    val strength: Fix128 = DEFAULTS.strength,
    /** How far a point, a vortex or an explosion reaches, in m. `maxFieldSize` by default. */
    val radius: Fix128 = DEFAULTS.radius,
    /**
     * Within this distance a point, a vortex or a magnet fades, to nothing at the centre. In m. A magnet and an inverse
     * square need one above 0.
     */
    val coreRadius: Fix128 = DEFAULTS.coreRadius,
    /** A vortex's push towards its axis. */
    val pull: Fix128 = DEFAULTS.pull,
    /** A vortex's push along its axis. */
    val lift: Fix128 = DEFAULTS.lift,
    /** The drag for each m/s. */
    val linearDrag: Fix128 = DEFAULTS.linearDrag,
    /** The drag for each (m/s)^2. */
    val quadraticDrag: Fix128 = DEFAULTS.quadraticDrag,
    /** How fast a drag field makes spin decay, in 1/s in either mode. */
    val angularDrag: Fix128 = DEFAULTS.angularDrag,
    /** The mean velocity of the air, or that of the fluid, in m/s. */
    val velocity: Vec3 = DEFAULTS.velocity,
    /** In kg/m^3. 1.225 by default. */
    val airDensity: Fix128 = DEFAULTS.airDensity,
    /** That of every collider in the wind: about 0.5 for a ball, and 1, the default, for a cube. */
    val dragCoefficient: Fix128 = DEFAULTS.dragCoefficient,
    /** The largest share by which gusts raise or lower the air's speed, from 0 to 1. */
    val gust: Fix128 = DEFAULTS.gust,
    /** How many times a second the gusts take a new strength. 1 by default. */
    val gustFrequency: Fix128 = DEFAULTS.gustFrequency,
    /** How far the fluid's surface is above the field's position, in m. */
    val surfaceHeight: Fix128 = DEFAULTS.surfaceHeight,
    /** In kg/m^3. 1000 by default. */
    val fluidDensity: Fix128 = DEFAULTS.fluidDensity,
    /**
     * How fast a floating body takes on the fluid's velocity, in 1/s. 2 by default. It scales with the displaced mass.
     */
    val fluidLinearDrag: Fix128 = DEFAULTS.fluidLinearDrag,
    /** How fast a floating body's spin decays, in 1/s. 2 by default. It scales likewise. */
    val fluidAngularDrag: Fix128 = DEFAULTS.fluidAngularDrag,
    /** The magnet's moment, in A m^2. A cubic centimetre of neodymium has about 1. */
    val moment: Vec3 = DEFAULTS.moment,
    /** The permanent magnetic moment of each body, in the body's frame, in A m^2. */
    val bodyMoment: Vec3 = DEFAULTS.bodyMoment,
    /** The moment induced in each kg of a body by each A/m, in m^3/kg. An iron ball has about 0.0004. */
    val susceptibility: Fix128 = DEFAULTS.susceptibility,
    /** Where it acts. Everywhere by default. */
    val region: FieldRegion = DEFAULTS.region,
    /** Whether it acts at all. On by default. */
    val enabled: Boolean = DEFAULTS.enabled,
    /** The radius of a region that is a ball or a cylinder, in m. */
    val regionRadius: Fix128 = DEFAULTS.regionRadius,
    /** Half the height of a region that is a cylinder, in m. */
    val regionHalfHeight: Fix128 = DEFAULTS.regionHalfHeight,
    /** Half the size of a region that is a box along each axis, in m. */
    val regionHalfExtents: Vec3 = DEFAULTS.regionHalfExtents,
    /**
     * A bit for each layer that it acts on. All by default. A body is on the layers of all its colliders, or on the
     * lowest if it has none.
     */
    val mask: Long = DEFAULTS.mask,
    /** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
    val userData: Long = DEFAULTS.userData,
) {
    companion object {
        private val DEFAULTS: FieldDef by lazy {
            val result = Call.start().ask(::detentFieldDefDefault)
            result.getFieldDef()
        }
    }
}

internal fun Call.put(value: FieldDef): Call {
    put(696)
    put(value.fieldType)
    put(value.position)
    put(value.rotation)
    put(value.mode)
    put(value.falloff)
    put(value.vector)
    put(value.strength)
    put(value.radius)
    put(value.coreRadius)
    put(value.pull)
    put(value.lift)
    put(value.linearDrag)
    put(value.quadraticDrag)
    put(value.angularDrag)
    put(value.velocity)
    put(value.airDensity)
    put(value.dragCoefficient)
    put(value.gust)
    put(value.gustFrequency)
    put(value.surfaceHeight)
    put(value.fluidDensity)
    put(value.fluidLinearDrag)
    put(value.fluidAngularDrag)
    put(value.moment)
    put(value.bodyMoment)
    put(value.susceptibility)
    put(value.region)
    put(value.enabled)
    putZeros(3)
    put(value.regionRadius)
    put(value.regionHalfHeight)
    put(value.regionHalfExtents)
    put(value.mask)
    put(value.userData)
    return this
}

internal fun Results.getFieldDef(): FieldDef = getStruct(696) { start ->
    FieldDef(
        fieldType = at(start + 4).getFieldType(),
        position = at(start + 8).getVec3(),
        rotation = at(start + 56).getQuat(),
        mode = at(start + 120).getFieldMode(),
        falloff = at(start + 124).getFalloff(),
        vector = at(start + 128).getVec3(),
        strength = at(start + 176).getFix128(),
        radius = at(start + 192).getFix128(),
        coreRadius = at(start + 208).getFix128(),
        pull = at(start + 224).getFix128(),
        lift = at(start + 240).getFix128(),
        linearDrag = at(start + 256).getFix128(),
        quadraticDrag = at(start + 272).getFix128(),
        angularDrag = at(start + 288).getFix128(),
        velocity = at(start + 304).getVec3(),
        airDensity = at(start + 352).getFix128(),
        dragCoefficient = at(start + 368).getFix128(),
        gust = at(start + 384).getFix128(),
        gustFrequency = at(start + 400).getFix128(),
        surfaceHeight = at(start + 416).getFix128(),
        fluidDensity = at(start + 432).getFix128(),
        fluidLinearDrag = at(start + 448).getFix128(),
        fluidAngularDrag = at(start + 464).getFix128(),
        moment = at(start + 480).getVec3(),
        bodyMoment = at(start + 528).getVec3(),
        susceptibility = at(start + 576).getFix128(),
        region = at(start + 592).getFieldRegion(),
        enabled = at(start + 596).getBoolean(),
        regionRadius = at(start + 600).getFix128(),
        regionHalfHeight = at(start + 616).getFix128(),
        regionHalfExtents = at(start + 632).getVec3(),
        mask = at(start + 680).getLong(),
        userData = at(start + 688).getLong(),
    )
}
