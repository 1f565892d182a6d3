// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes a force field, which acts on dynamic bodies. Its type reads some of the fields, and the others read back
/// as their defaults, which are 0 unless stated. Vectors are in its own frame.
public struct FieldDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentFieldDef

    @inlinable
    init(raw: DetentFieldDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        fieldType: FieldType = FieldDef.default.fieldType,
        position: Vec3 = FieldDef.default.position,
        rotation: Quat = FieldDef.default.rotation,
        mode: FieldMode = FieldDef.default.mode,
        falloff: Falloff = FieldDef.default.falloff,
        vector: Vec3 = FieldDef.default.vector,
        strength: Fix128 = FieldDef.default.strength,
        radius: Fix128 = FieldDef.default.radius,
        coreRadius: Fix128 = FieldDef.default.coreRadius,
        pull: Fix128 = FieldDef.default.pull,
        lift: Fix128 = FieldDef.default.lift,
        linearDrag: Fix128 = FieldDef.default.linearDrag,
        quadraticDrag: Fix128 = FieldDef.default.quadraticDrag,
        angularDrag: Fix128 = FieldDef.default.angularDrag,
        velocity: Vec3 = FieldDef.default.velocity,
        airDensity: Fix128 = FieldDef.default.airDensity,
        dragCoefficient: Fix128 = FieldDef.default.dragCoefficient,
        gust: Fix128 = FieldDef.default.gust,
        gustFrequency: Fix128 = FieldDef.default.gustFrequency,
        surfaceHeight: Fix128 = FieldDef.default.surfaceHeight,
        fluidDensity: Fix128 = FieldDef.default.fluidDensity,
        fluidLinearDrag: Fix128 = FieldDef.default.fluidLinearDrag,
        fluidAngularDrag: Fix128 = FieldDef.default.fluidAngularDrag,
        moment: Vec3 = FieldDef.default.moment,
        bodyMoment: Vec3 = FieldDef.default.bodyMoment,
        susceptibility: Fix128 = FieldDef.default.susceptibility,
        region: FieldRegion = FieldDef.default.region,
        enabled: Bool = FieldDef.default.enabled,
        regionRadius: Fix128 = FieldDef.default.regionRadius,
        regionHalfHeight: Fix128 = FieldDef.default.regionHalfHeight,
        regionHalfExtents: Vec3 = FieldDef.default.regionHalfExtents,
        mask: UInt64 = FieldDef.default.mask,
        userData: UInt64 = FieldDef.default.userData
    ) {
        self.raw = FieldDef.default.raw
        self.fieldType = fieldType
        self.position = position
        self.rotation = rotation
        self.mode = mode
        self.falloff = falloff
        self.vector = vector
        self.strength = strength
        self.radius = radius
        self.coreRadius = coreRadius
        self.pull = pull
        self.lift = lift
        self.linearDrag = linearDrag
        self.quadraticDrag = quadraticDrag
        self.angularDrag = angularDrag
        self.velocity = velocity
        self.airDensity = airDensity
        self.dragCoefficient = dragCoefficient
        self.gust = gust
        self.gustFrequency = gustFrequency
        self.surfaceHeight = surfaceHeight
        self.fluidDensity = fluidDensity
        self.fluidLinearDrag = fluidLinearDrag
        self.fluidAngularDrag = fluidAngularDrag
        self.moment = moment
        self.bodyMoment = bodyMoment
        self.susceptibility = susceptibility
        self.region = region
        self.enabled = enabled
        self.regionRadius = regionRadius
        self.regionHalfHeight = regionHalfHeight
        self.regionHalfExtents = regionHalfExtents
        self.mask = mask
        self.userData = userData
    }

    /// Describes a field at the world's origin that does nothing yet.
    public static let `default` = FieldDef(
        raw: Native.defaults(from: detent_field_def_default, size: \.size)
    )

    /// What it does. Directional by default.
    @inlinable public var fieldType: FieldType {
        get { FieldType(rawValue: self.raw.field_type) }
        set { self.raw.field_type = newValue.rawValue }
    }

    /// The origin of its frame, in m.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How its frame is turned. It is normalised, and kept to 2^-32.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// Whether strengths and drags give accelerations, the default, or forces.
    @inlinable public var mode: FieldMode {
        get { FieldMode(rawValue: self.raw.mode) }
        set { self.raw.mode = newValue.rawValue }
    }

    /// How a point, a vortex or an explosion weakens with distance. By default it does not.
    @inlinable public var falloff: Falloff {
        get { Falloff(rawValue: self.raw.falloff) }
        set { self.raw.falloff = newValue.rawValue }
    }

    /// The push of a directional field.
    @inlinable public var vector: Vec3 {
        get { Vec3(raw: self.raw.vector) }
        set { self.raw.vector = newValue.raw }
    }

    /// A point's pull, an explosion's impulse, or a vortex's push, counter-clockwise when seen from above. A negative
    /// one acts the other way.
    @inlinable public var strength: Fix128 {
        get { Fix128(raw: self.raw.strength) }
        set { self.raw.strength = newValue.raw }
    }

    /// How far a point, a vortex or an explosion reaches, in m. `maxFieldSize` by default.
    @inlinable public var radius: Fix128 {
        get { Fix128(raw: self.raw.radius) }
        set { self.raw.radius = newValue.raw }
    }

    /// Within this distance a point, a vortex or a magnet fades, to nothing at the centre. In m. A magnet and an
    /// inverse square need one above 0.
    @inlinable public var coreRadius: Fix128 {
        get { Fix128(raw: self.raw.core_radius) }
        set { self.raw.core_radius = newValue.raw }
    }

    /// A vortex's push towards its axis.
    @inlinable public var pull: Fix128 {
        get { Fix128(raw: self.raw.pull) }
        set { self.raw.pull = newValue.raw }
    }

    /// A vortex's push along its axis.
    @inlinable public var lift: Fix128 {
        get { Fix128(raw: self.raw.lift) }
        set { self.raw.lift = newValue.raw }
    }

    /// The drag for each m/s.
    @inlinable public var linearDrag: Fix128 {
        get { Fix128(raw: self.raw.linear_drag) }
        set { self.raw.linear_drag = newValue.raw }
    }

    /// The drag for each (m/s)^2.
    @inlinable public var quadraticDrag: Fix128 {
        get { Fix128(raw: self.raw.quadratic_drag) }
        set { self.raw.quadratic_drag = newValue.raw }
    }

    /// How fast a drag field makes spin decay, in 1/s in either mode.
    @inlinable public var angularDrag: Fix128 {
        get { Fix128(raw: self.raw.angular_drag) }
        set { self.raw.angular_drag = newValue.raw }
    }

    /// The mean velocity of the air, or that of the fluid, in m/s.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// In kg/m^3. 1.225 by default.
    @inlinable public var airDensity: Fix128 {
        get { Fix128(raw: self.raw.air_density) }
        set { self.raw.air_density = newValue.raw }
    }

    /// That of every collider in the wind: about 0.5 for a ball, and 1, the default, for a cube.
    @inlinable public var dragCoefficient: Fix128 {
        get { Fix128(raw: self.raw.drag_coefficient) }
        set { self.raw.drag_coefficient = newValue.raw }
    }

    /// The largest share by which gusts raise or lower the air's speed, from 0 to 1.
    @inlinable public var gust: Fix128 {
        get { Fix128(raw: self.raw.gust) }
        set { self.raw.gust = newValue.raw }
    }

    /// How many times a second the gusts take a new strength. 1 by default.
    @inlinable public var gustFrequency: Fix128 {
        get { Fix128(raw: self.raw.gust_frequency) }
        set { self.raw.gust_frequency = newValue.raw }
    }

    /// How far the fluid's surface is above the field's position, in m.
    @inlinable public var surfaceHeight: Fix128 {
        get { Fix128(raw: self.raw.surface_height) }
        set { self.raw.surface_height = newValue.raw }
    }

    /// In kg/m^3. 1000 by default.
    @inlinable public var fluidDensity: Fix128 {
        get { Fix128(raw: self.raw.fluid_density) }
        set { self.raw.fluid_density = newValue.raw }
    }

    /// How fast a floating body takes on the fluid's velocity, in 1/s. 2 by default. It scales with the displaced mass.
    @inlinable public var fluidLinearDrag: Fix128 {
        get { Fix128(raw: self.raw.fluid_linear_drag) }
        set { self.raw.fluid_linear_drag = newValue.raw }
    }

    /// How fast a floating body's spin decays, in 1/s. 2 by default. It scales likewise.
    @inlinable public var fluidAngularDrag: Fix128 {
        get { Fix128(raw: self.raw.fluid_angular_drag) }
        set { self.raw.fluid_angular_drag = newValue.raw }
    }

    /// The magnet's moment, in A m^2. A cubic centimetre of neodymium has about 1.
    @inlinable public var moment: Vec3 {
        get { Vec3(raw: self.raw.moment) }
        set { self.raw.moment = newValue.raw }
    }

    /// The permanent magnetic moment of each body, in the body's frame, in A m^2.
    @inlinable public var bodyMoment: Vec3 {
        get { Vec3(raw: self.raw.body_moment) }
        set { self.raw.body_moment = newValue.raw }
    }

    /// The moment induced in each kg of a body by each A/m, in m^3/kg. An iron ball has about 0.0004.
    @inlinable public var susceptibility: Fix128 {
        get { Fix128(raw: self.raw.susceptibility) }
        set { self.raw.susceptibility = newValue.raw }
    }

    /// Where it acts. Everywhere by default.
    @inlinable public var region: FieldRegion {
        get { FieldRegion(rawValue: self.raw.region) }
        set { self.raw.region = newValue.rawValue }
    }

    /// Whether it acts at all. On by default.
    @inlinable public var enabled: Bool {
        get { self.raw.enabled != 0 }
        set { self.raw.enabled = newValue ? 1 : 0 }
    }

    /// The radius of a region that is a ball or a cylinder, in m.
    @inlinable public var regionRadius: Fix128 {
        get { Fix128(raw: self.raw.region_radius) }
        set { self.raw.region_radius = newValue.raw }
    }

    /// Half the height of a region that is a cylinder, in m.
    @inlinable public var regionHalfHeight: Fix128 {
        get { Fix128(raw: self.raw.region_half_height) }
        set { self.raw.region_half_height = newValue.raw }
    }

    /// Half the size of a region that is a box along each axis, in m.
    @inlinable public var regionHalfExtents: Vec3 {
        get { Vec3(raw: self.raw.region_half_extents) }
        set { self.raw.region_half_extents = newValue.raw }
    }

    /// A bit for each layer that it acts on. All by default. A body is on the layers of all its colliders, or on the
    /// lowest if it has none.
    @inlinable public var mask: UInt64 {
        get { self.raw.mask }
        set { self.raw.mask = newValue }
    }

    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }
}

extension FieldDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: FieldDef, right: FieldDef) -> Bool {
        left.fieldType == right.fieldType
            && left.position == right.position
            && left.rotation == right.rotation
            && left.mode == right.mode
            && left.falloff == right.falloff
            && left.vector == right.vector
            && left.strength == right.strength
            && left.radius == right.radius
            && left.coreRadius == right.coreRadius
            && left.pull == right.pull
            && left.lift == right.lift
            && left.linearDrag == right.linearDrag
            && left.quadraticDrag == right.quadraticDrag
            && left.angularDrag == right.angularDrag
            && left.velocity == right.velocity
            && left.airDensity == right.airDensity
            && left.dragCoefficient == right.dragCoefficient
            && left.gust == right.gust
            && left.gustFrequency == right.gustFrequency
            && left.surfaceHeight == right.surfaceHeight
            && left.fluidDensity == right.fluidDensity
            && left.fluidLinearDrag == right.fluidLinearDrag
            && left.fluidAngularDrag == right.fluidAngularDrag
            && left.moment == right.moment
            && left.bodyMoment == right.bodyMoment
            && left.susceptibility == right.susceptibility
            && left.region == right.region
            && left.enabled == right.enabled
            && left.regionRadius == right.regionRadius
            && left.regionHalfHeight == right.regionHalfHeight
            && left.regionHalfExtents == right.regionHalfExtents
            && left.mask == right.mask
            && left.userData == right.userData
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.fieldType)
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.mode)
        hasher.combine(self.falloff)
        hasher.combine(self.vector)
        hasher.combine(self.strength)
        hasher.combine(self.radius)
        hasher.combine(self.coreRadius)
        hasher.combine(self.pull)
        hasher.combine(self.lift)
        hasher.combine(self.linearDrag)
        hasher.combine(self.quadraticDrag)
        hasher.combine(self.angularDrag)
        hasher.combine(self.velocity)
        hasher.combine(self.airDensity)
        hasher.combine(self.dragCoefficient)
        hasher.combine(self.gust)
        hasher.combine(self.gustFrequency)
        hasher.combine(self.surfaceHeight)
        hasher.combine(self.fluidDensity)
        hasher.combine(self.fluidLinearDrag)
        hasher.combine(self.fluidAngularDrag)
        hasher.combine(self.moment)
        hasher.combine(self.bodyMoment)
        hasher.combine(self.susceptibility)
        hasher.combine(self.region)
        hasher.combine(self.enabled)
        hasher.combine(self.regionRadius)
        hasher.combine(self.regionHalfHeight)
        hasher.combine(self.regionHalfExtents)
        hasher.combine(self.mask)
        hasher.combine(self.userData)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "fieldType": self.fieldType,
            "position": self.position,
            "rotation": self.rotation,
            "mode": self.mode,
            "falloff": self.falloff,
            "vector": self.vector,
            "strength": self.strength,
            "radius": self.radius,
            "coreRadius": self.coreRadius,
            "pull": self.pull,
            "lift": self.lift,
            "linearDrag": self.linearDrag,
            "quadraticDrag": self.quadraticDrag,
            "angularDrag": self.angularDrag,
            "velocity": self.velocity,
            "airDensity": self.airDensity,
            "dragCoefficient": self.dragCoefficient,
            "gust": self.gust,
            "gustFrequency": self.gustFrequency,
            "surfaceHeight": self.surfaceHeight,
            "fluidDensity": self.fluidDensity,
            "fluidLinearDrag": self.fluidLinearDrag,
            "fluidAngularDrag": self.fluidAngularDrag,
            "moment": self.moment,
            "bodyMoment": self.bodyMoment,
            "susceptibility": self.susceptibility,
            "region": self.region,
            "enabled": self.enabled,
            "regionRadius": self.regionRadius,
            "regionHalfHeight": self.regionHalfHeight,
            "regionHalfExtents": self.regionHalfExtents,
            "mask": self.mask,
            "userData": self.userData,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
