// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A shape, which never changes, and which any number of colliders and worlds can use. Sizes are in metres.
///
/// A collider keeps its own copy, so the shape may be destroyed at once. Copies of a mesh, a hull or a height field
/// share its memory.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class Shape: Sendable {
    let raw: DetentShape

    /// Takes ownership of a handle.
    init(raw: DetentShape) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a shape. Colliders that were made from it stay as they are.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_shape_destroy(raw)
    }

    /// Creates a ball around the origin.
    public static func sphere(radius: Fix128) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = detent_shape_create_sphere(radius.raw, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a capsule along Y. `halfHeight` leaves out the caps, and may be 0.
    public static func capsule(halfHeight: Fix128, radius: Fix128) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = detent_shape_create_capsule(halfHeight.raw, radius.raw, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a box around the origin, from half its size along each axis.
    public static func box(halfExtents: Vec3) throws -> Shape {
        try Library.checkABIVersion()
        var halfExtents = halfExtents.raw
        var out = DetentShape()
        let result = detent_shape_create_box(&halfExtents, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a plane through the origin, for static bodies. Its normal may have any length but zero.
    public static func plane(normal: Vec3) throws -> Shape {
        try Library.checkABIVersion()
        var normal = normal.raw
        var out = DetentShape()
        let result = detent_shape_create_plane(&normal, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates the hull of two balls on Y, whose centres are `halfHeight` below and above the origin. That may be 0.
    public static func taperedCapsule(halfHeight: Fix128, bottomRadius: Fix128, topRadius: Fix128) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = detent_shape_create_tapered_capsule(halfHeight.raw, bottomRadius.raw, topRadius.raw, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a cylinder along Y, around the origin.
    public static func cylinder(halfHeight: Fix128, radius: Fix128) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = detent_shape_create_cylinder(halfHeight.raw, radius.raw, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0.
    public static func taperedCylinder(halfHeight: Fix128, bottomRadius: Fix128, topRadius: Fix128) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = detent_shape_create_tapered_cylinder(halfHeight.raw, bottomRadius.raw, topRadius.raw, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a cone with its tip at +Y, and the origin at half its height.
    public static func cone(halfHeight: Fix128, radius: Fix128) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = detent_shape_create_cone(halfHeight.raw, radius.raw, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a stretched ball around the origin, from its radius along each axis.
    public static func ellipsoid(radii: Vec3) throws -> Shape {
        try Library.checkABIVersion()
        var radii = radii.raw
        var out = DetentShape()
        let result = detent_shape_create_ellipsoid(&radii, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates half of a box around the origin: a ramp with its base at -Y that rises towards -Z.
    public static func wedge(halfExtents: Vec3) throws -> Shape {
        try Library.checkABIVersion()
        var halfExtents = halfExtents.raw
        var out = DetentShape()
        let result = detent_shape_create_wedge(&halfExtents, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates all points within `minorRadius` of a ring of `majorRadius` around Y. The minor is at most the major.
    public static func torus(majorRadius: Fix128, minorRadius: Fix128) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = detent_shape_create_torus(majorRadius.raw, minorRadius.raw, &out)
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Whether the shape exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_shape_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// Creates a mesh whose triangles collide on their front. On a dynamic body, a watertight one has the mass of what
    /// it encloses, and any other that of a thin sheet.
    ///
    /// Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area or repeated are ignored.
    public static func mesh(vertices: some Collection<Vec3>, triangles: some Collection<Triangle>) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = Native.lend(vertices, as: DetentVec3.self) { vertices in
            Native.lend(triangles, as: DetentTriangle.self) { triangles in
                detent_shape_create_mesh(
                    vertices.baseAddress,
                    vertices.count,
                    triangles.baseAddress,
                    triangles.count,
                    &out
                )
            }
        }
        try Native.check(result)
        return Shape(raw: out)
    }

    /// As `Shape.mesh(vertices:triangles:)`, with the number of each triangle's material: 0 for the collider's own. An
    /// empty list means all 0.
    public static func mesh(
        vertices: some Collection<Vec3>,
        triangles: some Collection<Triangle>,
        materials: some Collection<UInt32>
    ) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = Native.lend(vertices, as: DetentVec3.self) { vertices in
            Native.lend(triangles, as: DetentTriangle.self) { triangles in
                Native.lend(materials, as: UInt32.self) { materials in
                    detent_shape_create_mesh_with_materials(
                        vertices.baseAddress,
                        vertices.count,
                        triangles.baseAddress,
                        triangles.count,
                        materials.baseAddress,
                        materials.count,
                        &out
                    )
                }
            }
        }
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates the convex hull of a cloud of points, in any order and with any repeats.
    ///
    /// It keeps at most `maxHullVertices`, those that stick out furthest first. A cloud under 0.5 mm thick becomes a
    /// plate of 2 mm, and one within 1 mm of a line is refused.
    public static func hull(points: some Collection<Vec3>) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = Native.lend(points, as: DetentVec3.self) { points in
            detent_shape_create_hull(points.baseAddress, points.count, &out)
        }
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a grid that collides from above, for static bodies: `rows` rows along Z, each of `columns` heights along
    /// X. It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
    public static func heightField(
        columns: UInt32,
        rows: UInt32,
        heights: some Collection<Fix128>,
        spacingX: Fix128,
        spacingZ: Fix128
    ) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = Native.lend(heights, as: DetentFix128.self) { heights in
            detent_shape_create_height_field(
                columns,
                rows,
                heights.baseAddress,
                heights.count,
                spacingX.raw,
                spacingZ.raw,
                &out
            )
        }
        try Native.check(result)
        return Shape(raw: out)
    }

    /// As `Shape.heightField(columns:rows:heights:spacingX:spacingZ:)`, with 1 in `holes` for each cell that is a hole
    /// and 0 for any other, and with the number of each cell's material: 0 for the collider's own. Either list may be
    /// empty.
    ///
    /// A cell is the square between four heights. Cells are numbered as the heights are, with one fewer each way. Each
    /// is cut into two triangles, whose parts are `2 * cell` at its -X, -Z corner and `2 * cell + 1` at its +X, +Z
    /// corner.
    public static func heightField(
        columns: UInt32,
        rows: UInt32,
        heights: some Collection<Fix128>,
        spacingX: Fix128,
        spacingZ: Fix128,
        holes: some Collection<UInt8>,
        materials: some Collection<UInt32>
    ) throws -> Shape {
        try Library.checkABIVersion()
        var out = DetentShape()
        let result = Native.lend(heights, as: DetentFix128.self) { heights in
            Native.lend(holes, as: UInt8.self) { holes in
                Native.lend(materials, as: UInt32.self) { materials in
                    detent_shape_create_height_field_with_cells(
                        columns,
                        rows,
                        heights.baseAddress,
                        heights.count,
                        spacingX.raw,
                        spacingZ.raw,
                        holes.baseAddress,
                        holes.count,
                        materials.baseAddress,
                        materials.count,
                        &out
                    )
                }
            }
        }
        try Native.check(result)
        return Shape(raw: out)
    }

    /// Creates a copy of a mesh or a hull that is stretched along each axis. A negative factor mirrors it, with its
    /// outside still outside, and zero is refused. A mesh's triangles keep their numbers and materials.
    public func scaled(by scale: Vec3) throws -> Shape {
        var scale = scale.raw
        var out = DetentShape()
        let result = detent_shape_create_scaled(self.raw, &scale, &out)
        try Native.check(result, keeping: self)
        return Shape(raw: out)
    }

    /// What kind of shape it is.
    public var type: ShapeType {
        get throws {
            var out = DetentShapeType()
            let result = detent_shape_get_type(self.raw, &out)
            try Native.check(result, keeping: self)
            return ShapeType(rawValue: out)
        }
    }

    /// The volume that gives a shape its mass, in m^3. It is 0 for a plane and a height field.
    public var volume: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_volume(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// The box around any shape but a plane, in its own frame.
    public var localBounds: Bounds {
        get throws {
            var out = DetentBounds()
            let result = detent_shape_get_local_bounds(self.raw, &out)
            try Native.check(result, keeping: self)
            return Bounds(raw: out)
        }
    }

    /// The radius of a sphere, a capsule or a cylinder, or that of the base of a cone.
    public var radius: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_radius(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// Half the height of a capsule without its caps, or of a cylinder or a cone. They may be tapered.
    public var halfHeight: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_half_height(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// The radius at -Y of a tapered capsule or cylinder.
    public var bottomRadius: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_bottom_radius(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// The radius at +Y of a tapered capsule or cylinder.
    public var topRadius: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_top_radius(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// Half the size of a box or a wedge along each axis.
    public var halfExtents: Vec3 {
        get throws {
            var out = DetentVec3()
            let result = detent_shape_get_half_extents(self.raw, &out)
            try Native.check(result, keeping: self)
            return Vec3(raw: out)
        }
    }

    /// The radius of an ellipsoid along each axis.
    public var radii: Vec3 {
        get throws {
            var out = DetentVec3()
            let result = detent_shape_get_radii(self.raw, &out)
            try Native.check(result, keeping: self)
            return Vec3(raw: out)
        }
    }

    /// The radius of a torus's ring.
    public var majorRadius: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_major_radius(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// The radius of a torus's tube.
    public var minorRadius: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_minor_radius(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// The normal of a plane, as it was given.
    public var normal: Vec3 {
        get throws {
            var out = DetentVec3()
            let result = detent_shape_get_normal(self.raw, &out)
            try Native.check(result, keeping: self)
            return Vec3(raw: out)
        }
    }

    /// The vertices of a mesh, or the points that a hull kept, as they were rounded.
    public func vertices() throws -> [Vec3] {
        var out: [Vec3] = []
        try self.getVertices(into: &out)
        return out
    }

    /// The vertices of a mesh, or the points that a hull kept, as they were rounded.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getVertices(into out: inout [Vec3]) throws {
        let result = Native.fill(&out, as: DetentVec3.self) { out, outCapacity, outCount in
            detent_shape_get_vertices(self.raw, out, outCapacity, MemoryLayout<DetentVec3>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The triangles of a mesh as they were given, or the surface of a hull for drawing.
    public func triangles() throws -> [Triangle] {
        var out: [Triangle] = []
        try self.getTriangles(into: &out)
        return out
    }

    /// The triangles of a mesh as they were given, or the surface of a hull for drawing.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getTriangles(into out: inout [Triangle]) throws {
        let result = Native.fill(&out, as: DetentTriangle.self) { out, outCapacity, outCount in
            detent_shape_get_triangles(self.raw, out, outCapacity, MemoryLayout<DetentTriangle>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// How many corners each flat face of a hull has.
    public func faceSizes() throws -> [UInt32] {
        var out: [UInt32] = []
        try self.getFaceSizes(into: &out)
        return out
    }

    /// How many corners each flat face of a hull has.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getFaceSizes(into out: inout [UInt32]) throws {
        let result = Native.fill(&out, as: UInt32.self) { out, outCapacity, outCount in
            detent_shape_get_face_sizes(self.raw, out, outCapacity, MemoryLayout<UInt32>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from outside.
    public func faceCorners() throws -> [UInt32] {
        var out: [UInt32] = []
        try self.getFaceCorners(into: &out)
        return out
    }

    /// The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from outside.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getFaceCorners(into out: inout [UInt32]) throws {
        let result = Native.fill(&out, as: UInt32.self) { out, outCapacity, outCount in
            detent_shape_get_face_corners(self.raw, out, outCapacity, MemoryLayout<UInt32>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0.
    public func materials() throws -> [UInt32] {
        var out: [UInt32] = []
        try self.getMaterials(into: &out)
        return out
    }

    /// The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getMaterials(into out: inout [UInt32]) throws {
        let result = Native.fill(&out, as: UInt32.self) { out, outCapacity, outCount in
            detent_shape_get_materials(self.raw, out, outCapacity, MemoryLayout<UInt32>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Whether a mesh is the watertight surface of a solid, and faces out.
    public var isWatertight: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_shape_is_watertight(self.raw, &out)
            try Native.check(result, keeping: self)
            return out != 0
        }
    }

    /// The hash of the contents of a mesh, a hull or a height field, which names it in checksums and snapshots.
    public var meshHash: Sha256 {
        get throws {
            var out = DetentSha256()
            let result = detent_shape_get_mesh_hash(self.raw, &out)
            try Native.check(result, keeping: self)
            return Sha256(raw: out)
        }
    }

    /// How many heights of a height field lie along X.
    public var columns: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_shape_get_columns(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// How many heights of a height field lie along Z.
    public var rows: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_shape_get_rows(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// The distance between the heights of a height field along X, as it was rounded.
    public var spacingX: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_spacing_x(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// The distance between the heights of a height field along Z, as it was rounded.
    public var spacingZ: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_shape_get_spacing_z(self.raw, &out)
            try Native.check(result, keeping: self)
            return Fix128(raw: out)
        }
    }

    /// The heights of a height field, as they were rounded.
    public func heights() throws -> [Fix128] {
        var out: [Fix128] = []
        try self.getHeights(into: &out)
        return out
    }

    /// The heights of a height field, as they were rounded.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getHeights(into out: inout [Fix128]) throws {
        let result = Native.fill(&out, as: DetentFix128.self) { out, outCapacity, outCount in
            detent_shape_get_heights(self.raw, out, outCapacity, MemoryLayout<DetentFix128>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is.
    public func holes() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.getHoles(into: &out)
        return out
    }

    /// For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getHoles(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_shape_get_holes(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// When two shapes first touch within `maxTime` seconds, if they do. Neither may be a plane.
    public func timeOfImpact(
        moving motion: ShapeMotion,
        with other: Shape,
        moving otherMotion: ShapeMotion,
        within maxTime: Fix128
    ) throws -> Impact? {
        var motion = motion.raw
        var otherMotion = otherMotion.raw
        var out = DetentImpact()
        var outFound: DetentBool = 0
        let result = detent_shape_get_time_of_impact(
            self.raw,
            &motion,
            other.raw,
            &otherMotion,
            maxTime.raw,
            &out,
            MemoryLayout<DetentImpact>.stride,
            &outFound
        )
        try Native.check(result, keeping: (self, other))
        return outFound == 0 ? nil : Impact(raw: out)
    }

    /// A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines.
    public func debugLines() throws -> [DebugLine] {
        var out: [DebugLine] = []
        try self.getDebugLines(into: &out)
        return out
    }

    /// A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getDebugLines(into out: inout [DebugLine]) throws {
        let result = Native.fill(&out, as: DetentDebugLine.self) { out, outCapacity, outCount in
            detent_shape_get_debug_lines(self.raw, out, outCapacity, MemoryLayout<DetentDebugLine>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }
}

extension Shape: Hashable {
    /// Whether both are the same object.
    public static func == (left: Shape, right: Shape) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
