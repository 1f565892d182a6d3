// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A shape, which never changes, and which any number of colliders and worlds can use. Sizes are in metres.
    /// </summary>
    /// <remarks>
    /// <para>
    /// A collider keeps its own copy, so the shape may be destroyed at once. Copies of a mesh, a hull or a height field
    /// share its memory.
    /// </para>
    /// <para>When it is disposed: Destroys a shape. Colliders that were made from it stay as they are.</para>
    /// </remarks>
    public sealed unsafe partial class Shape : NativeResource
    {
        internal Shape(DetentShape native) => Adopt(native.bits);

        /// <summary>Creates a ball around the origin.</summary>
        public static Shape CreateSphere(Fix128 radius)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_sphere(radius.ToNative(), &result));
            return new Shape(result);
        }

        /// <summary>Creates a capsule along Y. <c>halfHeight</c> leaves out the caps, and may be 0.</summary>
        public static Shape CreateCapsule(Fix128 halfHeight, Fix128 radius)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_capsule(halfHeight.ToNative(), radius.ToNative(), &result));
            return new Shape(result);
        }

        /// <summary>Creates a box around the origin, from half its size along each axis.</summary>
        public static Shape CreateBox(Vec3 halfExtents)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_box((DetentVec3*)&halfExtents, &result));
            return new Shape(result);
        }

        /// <summary>
        /// Creates a plane through the origin, for static bodies. Its normal may have any length but zero.
        /// </summary>
        public static Shape CreatePlane(Vec3 normal)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_plane((DetentVec3*)&normal, &result));
            return new Shape(result);
        }

        /// <summary>
        /// Creates the hull of two balls on Y, whose centres are <c>halfHeight</c> below and above the origin. That may
        /// be 0.
        /// </summary>
        public static Shape CreateTaperedCapsule(Fix128 halfHeight, Fix128 bottomRadius, Fix128 topRadius)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_tapered_capsule(
                halfHeight.ToNative(), bottomRadius.ToNative(), topRadius.ToNative(), &result));
            return new Shape(result);
        }

        /// <summary>Creates a cylinder along Y, around the origin.</summary>
        public static Shape CreateCylinder(Fix128 halfHeight, Fix128 radius)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_cylinder(halfHeight.ToNative(), radius.ToNative(), &result));
            return new Shape(result);
        }

        /// <summary>
        /// Creates a cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0.
        /// </summary>
        public static Shape CreateTaperedCylinder(Fix128 halfHeight, Fix128 bottomRadius, Fix128 topRadius)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_tapered_cylinder(
                halfHeight.ToNative(), bottomRadius.ToNative(), topRadius.ToNative(), &result));
            return new Shape(result);
        }

        /// <summary>Creates a cone with its tip at +Y, and the origin at half its height.</summary>
        public static Shape CreateCone(Fix128 halfHeight, Fix128 radius)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_cone(halfHeight.ToNative(), radius.ToNative(), &result));
            return new Shape(result);
        }

        /// <summary>Creates a stretched ball around the origin, from its radius along each axis.</summary>
        public static Shape CreateEllipsoid(Vec3 radii)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_ellipsoid((DetentVec3*)&radii, &result));
            return new Shape(result);
        }

        /// <summary>
        /// Creates half of a box around the origin: a ramp with its base at -Y that rises towards -Z.
        /// </summary>
        public static Shape CreateWedge(Vec3 halfExtents)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_wedge((DetentVec3*)&halfExtents, &result));
            return new Shape(result);
        }

        /// <summary>
        /// Creates all points within <c>minorRadius</c> of a ring of <c>majorRadius</c> around Y. The minor is at most
        /// the major.
        /// </summary>
        public static Shape CreateTorus(Fix128 majorRadius, Fix128 minorRadius)
        {
            Abi.Check();
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_torus(majorRadius.ToNative(), minorRadius.ToNative(), &result));
            return new Shape(result);
        }

        /// <summary>Whether the shape exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_shape_is_valid(
                    new DetentShape { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Creates a mesh whose triangles collide on their front. On a dynamic body, a watertight one has the mass of
        /// what it encloses, and any other that of a thin sheet.
        /// </summary>
        /// <remarks>
        /// Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area or repeated are ignored.
        /// </remarks>
        public static Shape CreateMesh(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<Triangle> triangles)
        {
            Abi.Check();
            DetentShape result = default;
            fixed (Vec3* verticesPointer = Spans.Of(vertices))
            fixed (Triangle* trianglesPointer = Spans.Of(triangles))
            {
                Errors.Check(Imports.detent_shape_create_mesh(
                    (DetentVec3*)verticesPointer,
                    (nuint)vertices.Length,
                    (DetentTriangle*)trianglesPointer,
                    (nuint)triangles.Length,
                    &result));
            }
            return new Shape(result);
        }

        /// <summary>
        /// As <c>Shape.CreateMesh</c>, with the number of each triangle's material: 0 for the collider's own. An empty
        /// list means all 0.
        /// </summary>
        public static Shape CreateMeshWithMaterials(
            ReadOnlySpan<Vec3> vertices, ReadOnlySpan<Triangle> triangles, ReadOnlySpan<uint> materials)
        {
            Abi.Check();
            DetentShape result = default;
            fixed (Vec3* verticesPointer = Spans.Of(vertices))
            fixed (Triangle* trianglesPointer = Spans.Of(triangles))
            fixed (uint* materialsPointer = Spans.Of(materials))
            {
                Errors.Check(Imports.detent_shape_create_mesh_with_materials(
                    (DetentVec3*)verticesPointer,
                    (nuint)vertices.Length,
                    (DetentTriangle*)trianglesPointer,
                    (nuint)triangles.Length,
                    materialsPointer,
                    (nuint)materials.Length,
                    &result));
            }
            return new Shape(result);
        }

        /// <summary>Creates the convex hull of a cloud of points, in any order and with any repeats.</summary>
        /// <remarks>
        /// It keeps at most <c>MaxHullVertices</c>, those that stick out furthest first. A cloud under 0.5 mm thick
        /// becomes a plate of 2 mm, and one within 1 mm of a line is refused.
        /// </remarks>
        public static Shape CreateHull(ReadOnlySpan<Vec3> points)
        {
            Abi.Check();
            DetentShape result = default;
            fixed (Vec3* pointsPointer = Spans.Of(points))
            {
                Errors.Check(Imports.detent_shape_create_hull(
                    (DetentVec3*)pointsPointer, (nuint)points.Length, &result));
            }
            return new Shape(result);
        }

        /// <summary>
        /// Creates a grid that collides from above, for static bodies: <c>rows</c> rows along Z, each of <c>columns</c>
        /// heights along X. It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
        /// </summary>
        public static Shape CreateHeightField(
            uint columns, uint rows, ReadOnlySpan<Fix128> heights, Fix128 spacingX, Fix128 spacingZ)
        {
            Abi.Check();
            DetentShape result = default;
            fixed (Fix128* heightsPointer = Spans.Of(heights))
            {
                Errors.Check(Imports.detent_shape_create_height_field(
                    columns,
                    rows,
                    (DetentFix128*)heightsPointer,
                    (nuint)heights.Length,
                    spacingX.ToNative(),
                    spacingZ.ToNative(),
                    &result));
            }
            return new Shape(result);
        }

        /// <summary>
        /// As <c>Shape.CreateHeightField</c>, with 1 in <c>holes</c> for each cell that is a hole and 0 for any other,
        /// and with the number of each cell's material: 0 for the collider's own. Either list may be empty.
        /// </summary>
        /// <remarks>
        /// A cell is the square between four heights. Cells are numbered as the heights are, with one fewer each way.
        /// Each is cut into two triangles, whose parts are <c>2 * cell</c> at its -X, -Z corner and <c>2 * cell + 1</c>
        /// at its +X, +Z corner.
        /// </remarks>
        public static Shape CreateHeightFieldWithCells(
            uint columns,
            uint rows,
            ReadOnlySpan<Fix128> heights,
            Fix128 spacingX,
            Fix128 spacingZ,
            ReadOnlySpan<byte> holes,
            ReadOnlySpan<uint> materials)
        {
            Abi.Check();
            DetentShape result = default;
            fixed (Fix128* heightsPointer = Spans.Of(heights))
            fixed (byte* holesPointer = Spans.Of(holes))
            fixed (uint* materialsPointer = Spans.Of(materials))
            {
                Errors.Check(Imports.detent_shape_create_height_field_with_cells(
                    columns,
                    rows,
                    (DetentFix128*)heightsPointer,
                    (nuint)heights.Length,
                    spacingX.ToNative(),
                    spacingZ.ToNative(),
                    holesPointer,
                    (nuint)holes.Length,
                    materialsPointer,
                    (nuint)materials.Length,
                    &result));
            }
            return new Shape(result);
        }

        /// <summary>
        /// Creates a copy of a mesh or a hull that is stretched along each axis. A negative factor mirrors it, with its
        /// outside still outside, and zero is refused. A mesh's triangles keep their numbers and materials.
        /// </summary>
        public Shape CreateScaled(Vec3 scale)
        {
            DetentShape result = default;
            Errors.Check(Imports.detent_shape_create_scaled(ToNative(), (DetentVec3*)&scale, &result));
            GC.KeepAlive(this);
            return new Shape(result);
        }

        /// <summary>What kind of shape it is.</summary>
        public ShapeType Type
        {
            get
            {
                ShapeType result = default;
                Errors.Check(Imports.detent_shape_get_type(ToNative(), (uint*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The volume that gives a shape its mass, in m^3. It is 0 for a plane and a height field.</summary>
        public Fix128 Volume
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_volume(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The box around any shape but a plane, in its own frame.</summary>
        public Bounds LocalBounds
        {
            get
            {
                Bounds result = default;
                Errors.Check(Imports.detent_shape_get_local_bounds(ToNative(), (DetentBounds*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The radius of a sphere, a capsule or a cylinder, or that of the base of a cone.</summary>
        public Fix128 Radius
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_radius(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Half the height of a capsule without its caps, or of a cylinder or a cone. They may be tapered.
        /// </summary>
        public Fix128 HalfHeight
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_half_height(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The radius at -Y of a tapered capsule or cylinder.</summary>
        public Fix128 BottomRadius
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_bottom_radius(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The radius at +Y of a tapered capsule or cylinder.</summary>
        public Fix128 TopRadius
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_top_radius(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Half the size of a box or a wedge along each axis.</summary>
        public Vec3 HalfExtents
        {
            get
            {
                Vec3 result = default;
                Errors.Check(Imports.detent_shape_get_half_extents(ToNative(), (DetentVec3*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The radius of an ellipsoid along each axis.</summary>
        public Vec3 Radii
        {
            get
            {
                Vec3 result = default;
                Errors.Check(Imports.detent_shape_get_radii(ToNative(), (DetentVec3*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The radius of a torus's ring.</summary>
        public Fix128 MajorRadius
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_major_radius(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The radius of a torus's tube.</summary>
        public Fix128 MinorRadius
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_minor_radius(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The normal of a plane, as it was given.</summary>
        public Vec3 Normal
        {
            get
            {
                Vec3 result = default;
                Errors.Check(Imports.detent_shape_get_normal(ToNative(), (DetentVec3*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The vertices of a mesh, or the points that a hull kept, as they were rounded.</summary>
        public Vec3[] GetVertices()
        {
            Vec3[] result = Array.Empty<Vec3>();
            int resultCount;
            while ((resultCount = GetVerticesCore(result)) != result.Length)
            {
                result = new Vec3[resultCount];
            }
            return result;
        }

        /// <summary>The vertices of a mesh, or the points that a hull kept, as they were rounded.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetVertices(Span<Vec3> result)
        {
            return Errors.CheckRoom(result.Length, GetVerticesCore(result));
        }

        private int GetVerticesCore(Span<Vec3> result)
        {
            nuint resultCount = 0;
            fixed (Vec3* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_shape_get_vertices(
                    ToNative(), (DetentVec3*)resultPointer, (nuint)result.Length, (nuint)sizeof(Vec3), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The triangles of a mesh as they were given, or the surface of a hull for drawing.</summary>
        public Triangle[] GetTriangles()
        {
            Triangle[] result = Array.Empty<Triangle>();
            int resultCount;
            while ((resultCount = GetTrianglesCore(result)) != result.Length)
            {
                result = new Triangle[resultCount];
            }
            return result;
        }

        /// <summary>The triangles of a mesh as they were given, or the surface of a hull for drawing.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetTriangles(Span<Triangle> result)
        {
            return Errors.CheckRoom(result.Length, GetTrianglesCore(result));
        }

        private int GetTrianglesCore(Span<Triangle> result)
        {
            nuint resultCount = 0;
            fixed (Triangle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_shape_get_triangles(
                    ToNative(),
                    (DetentTriangle*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Triangle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>How many corners each flat face of a hull has.</summary>
        public uint[] GetFaceSizes()
        {
            uint[] result = Array.Empty<uint>();
            int resultCount;
            while ((resultCount = GetFaceSizesCore(result)) != result.Length)
            {
                result = new uint[resultCount];
            }
            return result;
        }

        /// <summary>How many corners each flat face of a hull has.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetFaceSizes(Span<uint> result)
        {
            return Errors.CheckRoom(result.Length, GetFaceSizesCore(result));
        }

        private int GetFaceSizesCore(Span<uint> result)
        {
            nuint resultCount = 0;
            fixed (uint* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_shape_get_face_sizes(
                    ToNative(), resultPointer, (nuint)result.Length, (nuint)sizeof(uint), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from
        /// outside.
        /// </summary>
        public uint[] GetFaceCorners()
        {
            uint[] result = Array.Empty<uint>();
            int resultCount;
            while ((resultCount = GetFaceCornersCore(result)) != result.Length)
            {
                result = new uint[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from
        /// outside.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetFaceCorners(Span<uint> result)
        {
            return Errors.CheckRoom(result.Length, GetFaceCornersCore(result));
        }

        private int GetFaceCornersCore(Span<uint> result)
        {
            nuint resultCount = 0;
            fixed (uint* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_shape_get_face_corners(
                    ToNative(), resultPointer, (nuint)result.Length, (nuint)sizeof(uint), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0.
        /// </summary>
        public uint[] GetMaterials()
        {
            uint[] result = Array.Empty<uint>();
            int resultCount;
            while ((resultCount = GetMaterialsCore(result)) != result.Length)
            {
                result = new uint[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetMaterials(Span<uint> result)
        {
            return Errors.CheckRoom(result.Length, GetMaterialsCore(result));
        }

        private int GetMaterialsCore(Span<uint> result)
        {
            nuint resultCount = 0;
            fixed (uint* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_shape_get_materials(
                    ToNative(), resultPointer, (nuint)result.Length, (nuint)sizeof(uint), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>Whether a mesh is the watertight surface of a solid, and faces out.</summary>
        public bool IsWatertight
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_shape_is_watertight(ToNative(), (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// The hash of the contents of a mesh, a hull or a height field, which names it in checksums and snapshots.
        /// </summary>
        public Sha256 MeshHash
        {
            get
            {
                Sha256 result = default;
                Errors.Check(Imports.detent_shape_get_mesh_hash(ToNative(), (DetentSha256*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>How many heights of a height field lie along X.</summary>
        public uint Columns
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_shape_get_columns(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>How many heights of a height field lie along Z.</summary>
        public uint Rows
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_shape_get_rows(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The distance between the heights of a height field along X, as it was rounded.</summary>
        public Fix128 SpacingX
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_spacing_x(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The distance between the heights of a height field along Z, as it was rounded.</summary>
        public Fix128 SpacingZ
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_shape_get_spacing_z(ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The heights of a height field, as they were rounded.</summary>
        public Fix128[] GetHeights()
        {
            Fix128[] result = Array.Empty<Fix128>();
            int resultCount;
            while ((resultCount = GetHeightsCore(result)) != result.Length)
            {
                result = new Fix128[resultCount];
            }
            return result;
        }

        /// <summary>The heights of a height field, as they were rounded.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetHeights(Span<Fix128> result)
        {
            return Errors.CheckRoom(result.Length, GetHeightsCore(result));
        }

        private int GetHeightsCore(Span<Fix128> result)
        {
            nuint resultCount = 0;
            fixed (Fix128* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_shape_get_heights(
                    ToNative(),
                    (DetentFix128*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Fix128),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is.</summary>
        public byte[] GetHoles()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = GetHolesCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetHoles(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, GetHolesCore(result));
        }

        private int GetHolesCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_shape_get_holes(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// When two shapes first touch within <c>maxTime</c> seconds, if they do. Neither may be a plane.
        /// </summary>
        public Impact? GetTimeOfImpact(ShapeMotion motion, Shape other, ShapeMotion otherMotion, Fix128 maxTime)
        {
            motion.FillInDefaults();
            Errors.ThrowIfNull(other, nameof(other));
            otherMotion.FillInDefaults();
            Impact result = default;
            byte resultFound = 0;
            Errors.Check(Imports.detent_shape_get_time_of_impact(
                ToNative(),
                (DetentShapeMotion*)&motion,
                other.ToNative(),
                (DetentShapeMotion*)&otherMotion,
                maxTime.ToNative(),
                (DetentImpact*)&result,
                (nuint)sizeof(Impact),
                &resultFound));
            GC.KeepAlive(this);
            GC.KeepAlive(other);
            return resultFound == 0 ? null : result;
        }

        /// <summary>
        /// A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines.
        /// </summary>
        public DebugLine[] GetDebugLines()
        {
            DebugLine[] result = Array.Empty<DebugLine>();
            int resultCount;
            while ((resultCount = GetDebugLinesCore(result)) != result.Length)
            {
                result = new DebugLine[resultCount];
            }
            return result;
        }

        /// <summary>
        /// A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetDebugLines(Span<DebugLine> result)
        {
            return Errors.CheckRoom(result.Length, GetDebugLinesCore(result));
        }

        private int GetDebugLinesCore(Span<DebugLine> result)
        {
            nuint resultCount = 0;
            fixed (DebugLine* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_shape_get_debug_lines(
                    ToNative(),
                    (DetentDebugLine*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(DebugLine),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        internal DetentShape ToNative() => new DetentShape { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_shape_destroy(new DetentShape { bits = bits });
    }
}
