// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentShapeCreateBox
import uniffi.detent.detentShapeCreateCapsule
import uniffi.detent.detentShapeCreateCone
import uniffi.detent.detentShapeCreateCylinder
import uniffi.detent.detentShapeCreateEllipsoid
import uniffi.detent.detentShapeCreateHeightField
import uniffi.detent.detentShapeCreateHeightFieldWithCells
import uniffi.detent.detentShapeCreateHull
import uniffi.detent.detentShapeCreateMesh
import uniffi.detent.detentShapeCreateMeshWithMaterials
import uniffi.detent.detentShapeCreatePlane
import uniffi.detent.detentShapeCreateScaled
import uniffi.detent.detentShapeCreateSphere
import uniffi.detent.detentShapeCreateTaperedCapsule
import uniffi.detent.detentShapeCreateTaperedCylinder
import uniffi.detent.detentShapeCreateTorus
import uniffi.detent.detentShapeCreateWedge
import uniffi.detent.detentShapeDestroy
import uniffi.detent.detentShapeGetBottomRadius
import uniffi.detent.detentShapeGetColumns
import uniffi.detent.detentShapeGetDebugLines
import uniffi.detent.detentShapeGetFaceCorners
import uniffi.detent.detentShapeGetFaceSizes
import uniffi.detent.detentShapeGetHalfExtents
import uniffi.detent.detentShapeGetHalfHeight
import uniffi.detent.detentShapeGetHeights
import uniffi.detent.detentShapeGetHoles
import uniffi.detent.detentShapeGetLocalBounds
import uniffi.detent.detentShapeGetMajorRadius
import uniffi.detent.detentShapeGetMaterials
import uniffi.detent.detentShapeGetMeshHash
import uniffi.detent.detentShapeGetMinorRadius
import uniffi.detent.detentShapeGetNormal
import uniffi.detent.detentShapeGetRadii
import uniffi.detent.detentShapeGetRadius
import uniffi.detent.detentShapeGetRows
import uniffi.detent.detentShapeGetSpacingX
import uniffi.detent.detentShapeGetSpacingZ
import uniffi.detent.detentShapeGetTimeOfImpact
import uniffi.detent.detentShapeGetTopRadius
import uniffi.detent.detentShapeGetTriangles
import uniffi.detent.detentShapeGetType
import uniffi.detent.detentShapeGetVertices
import uniffi.detent.detentShapeGetVolume
import uniffi.detent.detentShapeIsValid
import uniffi.detent.detentShapeIsWatertight

/**
 * A shape, which never changes, and which any number of colliders and worlds can use. Sizes are in metres.
 *
 * A collider keeps its own copy, so the shape may be destroyed at once. Copies of a mesh, a hull or a height field
 * share its memory.
 *
 * When it is closed: Destroys a shape. Colliders that were made from it stay as they are.
 */
class Shape internal constructor(handle: ResourceHandle) : Resource(handle, ::detentShapeDestroy) {
    /** Whether the shape exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentShapeIsValid)
            return result.getBoolean()
        }

    /** What kind of shape it is. */
    val type: ShapeType
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetType)
            return result.getShapeType()
        }

    /** The volume that gives a shape its mass, in m^3. It is 0 for a plane and a height field. */
    val volume: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetVolume)
            return result.getFix128()
        }

    /** The box around any shape but a plane, in its own frame. */
    val localBounds: Bounds
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetLocalBounds)
            return result.getBounds()
        }

    /** The radius of a sphere, a capsule or a cylinder, or that of the base of a cone. */
    val radius: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetRadius)
            return result.getFix128()
        }

    /** Half the height of a capsule without its caps, or of a cylinder or a cone. They may be tapered. */
    val halfHeight: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetHalfHeight)
            return result.getFix128()
        }

    /** The radius at -Y of a tapered capsule or cylinder. */
    val bottomRadius: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetBottomRadius)
            return result.getFix128()
        }

    /** The radius at +Y of a tapered capsule or cylinder. */
    val topRadius: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetTopRadius)
            return result.getFix128()
        }

    /** Half the size of a box or a wedge along each axis. */
    val halfExtents: Vec3
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetHalfExtents)
            return result.getVec3()
        }

    /** The radius of an ellipsoid along each axis. */
    val radii: Vec3
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetRadii)
            return result.getVec3()
        }

    /** The radius of a torus's ring. */
    val majorRadius: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetMajorRadius)
            return result.getFix128()
        }

    /** The radius of a torus's tube. */
    val minorRadius: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetMinorRadius)
            return result.getFix128()
        }

    /** The normal of a plane, as it was given. */
    val normal: Vec3
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetNormal)
            return result.getVec3()
        }

    /** Whether a mesh is the watertight surface of a solid, and faces out. */
    val isWatertight: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentShapeIsWatertight)
            return result.getBoolean()
        }

    /** The hash of the contents of a mesh, a hull or a height field, which names it in checksums and snapshots. */
    val meshHash: Sha256
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetMeshHash)
            return result.getSha256()
        }

    /** How many heights of a height field lie along X. */
    val columns: Int
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetColumns)
            return result.getInt()
        }

    /** How many heights of a height field lie along Z. */
    val rows: Int
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetRows)
            return result.getInt()
        }

    /** The distance between the heights of a height field along X, as it was rounded. */
    val spacingX: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetSpacingX)
            return result.getFix128()
        }

    /** The distance between the heights of a height field along Z, as it was rounded. */
    val spacingZ: Fix128
        get() {
            val result = Call.start().put(this).ask(::detentShapeGetSpacingZ)
            return result.getFix128()
        }

    /**
     * Creates a copy of a mesh or a hull that is stretched along each axis. A negative factor mirrors it, with its
     * outside still outside, and zero is refused. A mesh's triangles keep their numbers and materials.
     */
    fun createScaled(scale: Vec3): Shape {
        val result = Call.start().put(this).put(scale).ask(::detentShapeCreateScaled)
        return Shape(result.getResourceHandle())
    }

    /** The vertices of a mesh, or the points that a hull kept, as they were rounded. */
    fun getVertices(): List<Vec3> {
        val result = Call.start().put(this).ask(::detentShapeGetVertices)
        return result.getAll { result.getVec3() }
    }

    /** The triangles of a mesh as they were given, or the surface of a hull for drawing. */
    fun getTriangles(): List<Triangle> {
        val result = Call.start().put(this).ask(::detentShapeGetTriangles)
        return result.getAll { result.getTriangle() }
    }

    /** How many corners each flat face of a hull has. */
    fun getFaceSizes(): List<Int> {
        val result = Call.start().put(this).ask(::detentShapeGetFaceSizes)
        return result.getAll { result.getInt() }
    }

    /**
     * The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from outside.
     */
    fun getFaceCorners(): List<Int> {
        val result = Call.start().put(this).ask(::detentShapeGetFaceCorners)
        return result.getAll { result.getInt() }
    }

    /** The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0. */
    fun getMaterials(): List<Int> {
        val result = Call.start().put(this).ask(::detentShapeGetMaterials)
        return result.getAll { result.getInt() }
    }

    /** The heights of a height field, as they were rounded. */
    fun getHeights(): List<Fix128> {
        val result = Call.start().put(this).ask(::detentShapeGetHeights)
        return result.getAll { result.getFix128() }
    }

    /** For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is. */
    fun getHoles(): ByteArray {
        val result = Call.start().put(this).ask(::detentShapeGetHoles)
        return result.getBytes()
    }

    /** When two shapes first touch within `maxTime` seconds, if they do. Neither may be a plane. */
    fun getTimeOfImpact(motion: ShapeMotion, other: Shape, otherMotion: ShapeMotion, maxTime: Fix128): Impact? {
        val result = Call.start()
            .put(this)
            .put(motion)
            .put(other)
            .put(otherMotion)
            .put(maxTime)
            .ask(::detentShapeGetTimeOfImpact)
        return if (result.buffer.hasRemaining()) result.getImpact() else null
    }

    /** A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines. */
    fun getDebugLines(): List<DebugLine> {
        val result = Call.start().put(this).ask(::detentShapeGetDebugLines)
        return result.getAll { result.getDebugLine() }
    }

    companion object {
        /** Creates a ball around the origin. */
        fun createSphere(radius: Fix128): Shape {
            val result = Call.start().put(radius).ask(::detentShapeCreateSphere)
            return Shape(result.getResourceHandle())
        }

        /** Creates a capsule along Y. `halfHeight` leaves out the caps, and may be 0. */
        fun createCapsule(halfHeight: Fix128, radius: Fix128): Shape {
            val result = Call.start().put(halfHeight).put(radius).ask(::detentShapeCreateCapsule)
            return Shape(result.getResourceHandle())
        }

        /** Creates a box around the origin, from half its size along each axis. */
        fun createBox(halfExtents: Vec3): Shape {
            val result = Call.start().put(halfExtents).ask(::detentShapeCreateBox)
            return Shape(result.getResourceHandle())
        }

        /** Creates a plane through the origin, for static bodies. Its normal may have any length but zero. */
        fun createPlane(normal: Vec3): Shape {
            val result = Call.start().put(normal).ask(::detentShapeCreatePlane)
            return Shape(result.getResourceHandle())
        }

        /**
         * Creates the hull of two balls on Y, whose centres are `halfHeight` below and above the origin. That may be 0.
         */
        fun createTaperedCapsule(halfHeight: Fix128, bottomRadius: Fix128, topRadius: Fix128): Shape {
            val result = Call.start()
                .put(halfHeight)
                .put(bottomRadius)
                .put(topRadius)
                .ask(::detentShapeCreateTaperedCapsule)
            return Shape(result.getResourceHandle())
        }

        /** Creates a cylinder along Y, around the origin. */
        fun createCylinder(halfHeight: Fix128, radius: Fix128): Shape {
            val result = Call.start().put(halfHeight).put(radius).ask(::detentShapeCreateCylinder)
            return Shape(result.getResourceHandle())
        }

        /** Creates a cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0. */
        fun createTaperedCylinder(halfHeight: Fix128, bottomRadius: Fix128, topRadius: Fix128): Shape {
            val result = Call.start()
                .put(halfHeight)
                .put(bottomRadius)
                .put(topRadius)
                .ask(::detentShapeCreateTaperedCylinder)
            return Shape(result.getResourceHandle())
        }

        /** Creates a cone with its tip at +Y, and the origin at half its height. */
        fun createCone(halfHeight: Fix128, radius: Fix128): Shape {
            val result = Call.start().put(halfHeight).put(radius).ask(::detentShapeCreateCone)
            return Shape(result.getResourceHandle())
        }

        /** Creates a stretched ball around the origin, from its radius along each axis. */
        fun createEllipsoid(radii: Vec3): Shape {
            val result = Call.start().put(radii).ask(::detentShapeCreateEllipsoid)
            return Shape(result.getResourceHandle())
        }

        /** Creates half of a box around the origin: a ramp with its base at -Y that rises towards -Z. */
        fun createWedge(halfExtents: Vec3): Shape {
            val result = Call.start().put(halfExtents).ask(::detentShapeCreateWedge)
            return Shape(result.getResourceHandle())
        }

        /**
         * Creates all points within `minorRadius` of a ring of `majorRadius` around Y. The minor is at most the major.
         */
        fun createTorus(majorRadius: Fix128, minorRadius: Fix128): Shape {
            val result = Call.start().put(majorRadius).put(minorRadius).ask(::detentShapeCreateTorus)
            return Shape(result.getResourceHandle())
        }

        /**
         * Creates a mesh whose triangles collide on their front. On a dynamic body, a watertight one has the mass of
         * what it encloses, and any other that of a thin sheet.
         *
         * Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area or repeated are ignored.
         */
        fun createMesh(vertices: List<Vec3>, triangles: List<Triangle>): Shape {
            val result = Call.start()
                .putList(vertices) { call, element -> call.put(element) }
                .putList(triangles) { call, element -> call.put(element) }
                .ask(::detentShapeCreateMesh)
            return Shape(result.getResourceHandle())
        }

        /**
         * As `Shape.createMesh`, with the number of each triangle's material: 0 for the collider's own. An empty list
         * means all 0.
         */
        fun createMeshWithMaterials(vertices: List<Vec3>, triangles: List<Triangle>, materials: List<Int>): Shape {
            val result = Call.start()
                .putList(vertices) { call, element -> call.put(element) }
                .putList(triangles) { call, element -> call.put(element) }
                .putList(materials) { call, element -> call.putCount(element, "materials") }
                .ask(::detentShapeCreateMeshWithMaterials)
            return Shape(result.getResourceHandle())
        }

        /**
         * Creates the convex hull of a cloud of points, in any order and with any repeats.
         *
         * It keeps at most `maxHullVertices`, those that stick out furthest first. A cloud under 0.5 mm thick becomes a
         * plate of 2 mm, and one within 1 mm of a line is refused.
         */
        fun createHull(points: List<Vec3>): Shape {
            val result = Call.start()
                .putList(points) { call, element -> call.put(element) }
                .ask(::detentShapeCreateHull)
            return Shape(result.getResourceHandle())
        }

        /**
         * Creates a grid that collides from above, for static bodies: `rows` rows along Z, each of `columns` heights
         * along X. It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
         */
        fun createHeightField(
            columns: Int,
            rows: Int,
            heights: List<Fix128>,
            spacingX: Fix128,
            spacingZ: Fix128,
        ): Shape {
            val result = Call.start()
                .putCount(columns, "columns")
                .putCount(rows, "rows")
                .putList(heights) { call, element -> call.put(element) }
                .put(spacingX)
                .put(spacingZ)
                .ask(::detentShapeCreateHeightField)
            return Shape(result.getResourceHandle())
        }

        /**
         * As `Shape.createHeightField`, with 1 in `holes` for each cell that is a hole and 0 for any other, and with
         * the number of each cell's material: 0 for the collider's own. Either list may be empty.
         *
         * A cell is the square between four heights. Cells are numbered as the heights are, with one fewer each way.
         * Each is cut into two triangles, whose parts are `2 * cell` at its -X, -Z corner and `2 * cell + 1` at its +X,
         * +Z corner.
         */
        fun createHeightFieldWithCells(
            columns: Int,
            rows: Int,
            heights: List<Fix128>,
            spacingX: Fix128,
            spacingZ: Fix128,
            holes: ByteArray,
            materials: List<Int>,
        ): Shape {
            val result = Call.start()
                .putCount(columns, "columns")
                .putCount(rows, "rows")
                .putList(heights) { call, element -> call.put(element) }
                .put(spacingX)
                .put(spacingZ)
                .put(holes)
                .putList(materials) { call, element -> call.putCount(element, "materials") }
                .ask(::detentShapeCreateHeightFieldWithCells)
            return Shape(result.getResourceHandle())
        }
    }
}
