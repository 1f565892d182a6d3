// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentObjectNodes.generated.h"

/** The nodes of the category Detent|Settings. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSettingsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The default settings. */
	UFUNCTION(BlueprintPure, Category = "Detent|Settings", meta = (DisplayName = "Default (Detent Settings)", Keywords = "detent_settings_default"))
	static FDetentSettings Default();
};

/** The nodes of the category Detent|Warnings. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentWarningsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A sentence for each warning, with a line feed between each two. */
	UFUNCTION(BlueprintPure, Category = "Detent|Warnings", meta = (DisplayName = "Describe (Detent Warnings)", Keywords = "detent_warnings_describe"))
	static FString Describe(UPARAM(meta = (Bitmask, BitmaskEnum = "/Script/Detent.EDetentWarnings")) int32 Warnings);
};

/** The nodes of the category Detent|Shape. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentShapeNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates a ball around the origin.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Sphere (Detent Shape)", Keywords = "detent_shape_create_sphere", WorldContext = "WorldContextObject"))
	static FDetentShape CreateSphere(const UObject* WorldContextObject, FDetentFix128 Radius);

	/**
	 * Creates a capsule along Y. HalfHeight leaves out the caps, and may be 0.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Capsule (Detent Shape)", Keywords = "detent_shape_create_capsule", WorldContext = "WorldContextObject"))
	static FDetentShape CreateCapsule(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 Radius);

	/**
	 * Creates a box around the origin, from half its size along each axis.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Box (Detent Shape)", Keywords = "detent_shape_create_box", WorldContext = "WorldContextObject", AutoCreateRefTerm = "HalfExtents"))
	static FDetentShape CreateBox(const UObject* WorldContextObject, const FDetentVec3& HalfExtents);

	/**
	 * Creates a plane through the origin, for static bodies. Its normal may have any length but zero.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Plane (Detent Shape)", Keywords = "detent_shape_create_plane", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Normal"))
	static FDetentShape CreatePlane(const UObject* WorldContextObject, const FDetentVec3& Normal);

	/**
	 * Creates the hull of two balls on Y, whose centres are HalfHeight below and above the origin. That may be 0.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Tapered Capsule (Detent Shape)", Keywords = "detent_shape_create_tapered_capsule", WorldContext = "WorldContextObject"))
	static FDetentShape CreateTaperedCapsule(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 BottomRadius, FDetentFix128 TopRadius);

	/**
	 * Creates a cylinder along Y, around the origin.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Cylinder (Detent Shape)", Keywords = "detent_shape_create_cylinder", WorldContext = "WorldContextObject"))
	static FDetentShape CreateCylinder(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 Radius);

	/**
	 * Creates a cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Tapered Cylinder (Detent Shape)", Keywords = "detent_shape_create_tapered_cylinder", WorldContext = "WorldContextObject"))
	static FDetentShape CreateTaperedCylinder(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 BottomRadius, FDetentFix128 TopRadius);

	/**
	 * Creates a cone with its tip at +Y, and the origin at half its height.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Cone (Detent Shape)", Keywords = "detent_shape_create_cone", WorldContext = "WorldContextObject"))
	static FDetentShape CreateCone(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 Radius);

	/**
	 * Creates a stretched ball around the origin, from its radius along each axis.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Ellipsoid (Detent Shape)", Keywords = "detent_shape_create_ellipsoid", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Radii"))
	static FDetentShape CreateEllipsoid(const UObject* WorldContextObject, const FDetentVec3& Radii);

	/**
	 * Creates half of a box around the origin: a ramp with its base at -Y that rises towards -Z.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Wedge (Detent Shape)", Keywords = "detent_shape_create_wedge", WorldContext = "WorldContextObject", AutoCreateRefTerm = "HalfExtents"))
	static FDetentShape CreateWedge(const UObject* WorldContextObject, const FDetentVec3& HalfExtents);

	/**
	 * Creates all points within MinorRadius of a ring of MajorRadius around Y. The minor is at most the major.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Torus (Detent Shape)", Keywords = "detent_shape_create_torus", WorldContext = "WorldContextObject"))
	static FDetentShape CreateTorus(const UObject* WorldContextObject, FDetentFix128 MajorRadius, FDetentFix128 MinorRadius);

	/**
	 * Destroys a shape. Colliders that were made from it stay as they are.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Destroy (Detent Shape)", Keywords = "detent_shape_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentShape Shape);

	/** Whether the shape exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Is Valid (Detent Shape)", Keywords = "detent_shape_is_valid"))
	static bool IsValid(FDetentShape Shape);

	/**
	 * Creates a mesh whose triangles collide on their front. On a dynamic body, a watertight one has the mass of what
	 * it encloses, and any other that of a thin sheet.
	 *
	 * Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area or repeated are ignored.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Mesh (Detent Shape)", Keywords = "detent_shape_create_mesh", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Vertices,Triangles"))
	static FDetentShape CreateMesh(const UObject* WorldContextObject, const TArray<FDetentVec3>& Vertices, const TArray<FDetentTriangle>& Triangles);

	/**
	 * As Shape.CreateMesh, with the number of each triangle's material: 0 for the collider's own. An empty list means
	 * all 0.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Mesh With Materials (Detent Shape)", Keywords = "detent_shape_create_mesh_with_materials", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Vertices,Triangles,Materials"))
	static FDetentShape CreateMeshWithMaterials(const UObject* WorldContextObject, const TArray<FDetentVec3>& Vertices, const TArray<FDetentTriangle>& Triangles, const TArray<int32>& Materials);

	/**
	 * Creates the convex hull of a cloud of points, in any order and with any repeats.
	 *
	 * It keeps at most MaxHullVertices, those that stick out furthest first. A cloud under 0.5 mm thick becomes a
	 * plate of 2 mm, and one within 1 mm of a line is refused.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Hull (Detent Shape)", Keywords = "detent_shape_create_hull", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Points"))
	static FDetentShape CreateHull(const UObject* WorldContextObject, const TArray<FDetentVec3>& Points);

	/**
	 * Creates a grid that collides from above, for static bodies: Rows rows along Z, each of Columns heights along X.
	 * It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Height Field (Detent Shape)", Keywords = "detent_shape_create_height_field", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Heights"))
	static FDetentShape CreateHeightField(const UObject* WorldContextObject, int32 Columns, int32 Rows, const TArray<FDetentFix128>& Heights, FDetentFix128 SpacingX, FDetentFix128 SpacingZ);

	/**
	 * As Shape.CreateHeightField, with 1 in Holes for each cell that is a hole and 0 for any other, and with the
	 * number of each cell's material: 0 for the collider's own. Either list may be empty.
	 *
	 * A cell is the square between four heights. Cells are numbered as the heights are, with one fewer each way. Each
	 * is cut into two triangles, whose parts are 2 * cell at its -X, -Z corner and 2 * cell + 1 at its +X, +Z corner.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Height Field With Cells (Detent Shape)", Keywords = "detent_shape_create_height_field_with_cells", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Heights,Holes,Materials"))
	static FDetentShape CreateHeightFieldWithCells(const UObject* WorldContextObject, int32 Columns, int32 Rows, const TArray<FDetentFix128>& Heights, FDetentFix128 SpacingX, FDetentFix128 SpacingZ, const TArray<uint8>& Holes, const TArray<int32>& Materials);

	/**
	 * Creates a copy of a mesh or a hull that is stretched along each axis. A negative factor mirrors it, with its
	 * outside still outside, and zero is refused. A mesh's triangles keep their numbers and materials.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Create Scaled (Detent Shape)", Keywords = "detent_shape_create_scaled", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Scale"))
	static FDetentShape CreateScaled(const UObject* WorldContextObject, FDetentShape Shape, const FDetentVec3& Scale);

	/** What kind of shape it is. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Type (Detent Shape)", Keywords = "detent_shape_get_type"))
	static EDetentShapeType GetType(FDetentShape Shape);

	/** The volume that gives a shape its mass, in m^3. It is 0 for a plane and a height field. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Volume (Detent Shape)", Keywords = "detent_shape_get_volume"))
	static FDetentFix128 GetVolume(FDetentShape Shape);

	/** The box around any shape but a plane, in its own frame. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Local Bounds (Detent Shape)", Keywords = "detent_shape_get_local_bounds"))
	static FDetentBounds GetLocalBounds(FDetentShape Shape);

	/** The radius of a sphere, a capsule or a cylinder, or that of the base of a cone. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Radius (Detent Shape)", Keywords = "detent_shape_get_radius"))
	static FDetentFix128 GetRadius(FDetentShape Shape);

	/** Half the height of a capsule without its caps, or of a cylinder or a cone. They may be tapered. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Half Height (Detent Shape)", Keywords = "detent_shape_get_half_height"))
	static FDetentFix128 GetHalfHeight(FDetentShape Shape);

	/** The radius at -Y of a tapered capsule or cylinder. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Bottom Radius (Detent Shape)", Keywords = "detent_shape_get_bottom_radius"))
	static FDetentFix128 GetBottomRadius(FDetentShape Shape);

	/** The radius at +Y of a tapered capsule or cylinder. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Top Radius (Detent Shape)", Keywords = "detent_shape_get_top_radius"))
	static FDetentFix128 GetTopRadius(FDetentShape Shape);

	/** Half the size of a box or a wedge along each axis. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Half Extents (Detent Shape)", Keywords = "detent_shape_get_half_extents"))
	static FDetentVec3 GetHalfExtents(FDetentShape Shape);

	/** The radius of an ellipsoid along each axis. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Radii (Detent Shape)", Keywords = "detent_shape_get_radii"))
	static FDetentVec3 GetRadii(FDetentShape Shape);

	/** The radius of a torus's ring. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Major Radius (Detent Shape)", Keywords = "detent_shape_get_major_radius"))
	static FDetentFix128 GetMajorRadius(FDetentShape Shape);

	/** The radius of a torus's tube. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Minor Radius (Detent Shape)", Keywords = "detent_shape_get_minor_radius"))
	static FDetentFix128 GetMinorRadius(FDetentShape Shape);

	/** The normal of a plane, as it was given. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Normal (Detent Shape)", Keywords = "detent_shape_get_normal"))
	static FDetentVec3 GetNormal(FDetentShape Shape);

	/** The vertices of a mesh, or the points that a hull kept, as they were rounded. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Vertices (Detent Shape)", Keywords = "detent_shape_get_vertices"))
	static TArray<FDetentVec3> GetVertices(FDetentShape Shape);

	/** The triangles of a mesh as they were given, or the surface of a hull for drawing. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Triangles (Detent Shape)", Keywords = "detent_shape_get_triangles"))
	static TArray<FDetentTriangle> GetTriangles(FDetentShape Shape);

	/** How many corners each flat face of a hull has. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Face Sizes (Detent Shape)", Keywords = "detent_shape_get_face_sizes"))
	static TArray<int32> GetFaceSizes(FDetentShape Shape);

	/** The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from outside. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Face Corners (Detent Shape)", Keywords = "detent_shape_get_face_corners"))
	static TArray<int32> GetFaceCorners(FDetentShape Shape);

	/** The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Materials (Detent Shape)", Keywords = "detent_shape_get_materials"))
	static TArray<int32> GetMaterials(FDetentShape Shape);

	/** Whether a mesh is the watertight surface of a solid, and faces out. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Is Watertight (Detent Shape)", Keywords = "detent_shape_is_watertight"))
	static bool IsWatertight(FDetentShape Shape);

	/** The hash of the contents of a mesh, a hull or a height field, which names it in checksums and snapshots. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Mesh Hash (Detent Shape)", Keywords = "detent_shape_get_mesh_hash"))
	static FDetentSha256 GetMeshHash(FDetentShape Shape);

	/** How many heights of a height field lie along X. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Columns (Detent Shape)", Keywords = "detent_shape_get_columns"))
	static int32 GetColumns(FDetentShape Shape);

	/** How many heights of a height field lie along Z. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Rows (Detent Shape)", Keywords = "detent_shape_get_rows"))
	static int32 GetRows(FDetentShape Shape);

	/** The distance between the heights of a height field along X, as it was rounded. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Spacing X (Detent Shape)", Keywords = "detent_shape_get_spacing_x"))
	static FDetentFix128 GetSpacingX(FDetentShape Shape);

	/** The distance between the heights of a height field along Z, as it was rounded. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Get Spacing Z (Detent Shape)", Keywords = "detent_shape_get_spacing_z"))
	static FDetentFix128 GetSpacingZ(FDetentShape Shape);

	/** The heights of a height field, as they were rounded. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Heights (Detent Shape)", Keywords = "detent_shape_get_heights"))
	static TArray<FDetentFix128> GetHeights(FDetentShape Shape);

	/** For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Holes (Detent Shape)", Keywords = "detent_shape_get_holes"))
	static TArray<uint8> GetHoles(FDetentShape Shape);

	/**
	 * When two shapes first touch within MaxTime seconds, if they do. Neither may be a plane.
	 *
	 * @return Whether anything was found.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Time Of Impact (Detent Shape)", Keywords = "detent_shape_get_time_of_impact", AutoCreateRefTerm = "Motion,OtherMotion"))
	static bool GetTimeOfImpact(FDetentShape Shape, const FDetentShapeMotion& Motion, FDetentShape Other, const FDetentShapeMotion& OtherMotion, FDetentFix128 MaxTime, FDetentImpact& Found);

	/** A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Shape", meta = (DisplayName = "Get Debug Lines (Detent Shape)", Keywords = "detent_shape_get_debug_lines"))
	static TArray<FDetentDebugLine> GetDebugLines(FDetentShape Shape);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Equal (Detent Shape)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentShape& Left, const FDetentShape& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape", meta = (DisplayName = "Not Equal (Detent Shape)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentShape& Left, const FDetentShape& Right);
};

/** The nodes of the category Detent|Body Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentBodyDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a dynamic body at rest at the origin. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body Def", meta = (DisplayName = "Default (Detent Body Def)", Keywords = "detent_body_def_default"))
	static FDetentBodyDef Default();
};

/** The nodes of the category Detent|Collider Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentColliderDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a collider at its body's origin, as dense as water. */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider Def", meta = (DisplayName = "Default (Detent Collider Def)", Keywords = "detent_collider_def_default"))
	static FDetentColliderDef Default();
};

/** The nodes of the category Detent|Material. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentMaterialNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A material with a friction of 0.6 that does not bounce. */
	UFUNCTION(BlueprintPure, Category = "Detent|Material", meta = (DisplayName = "Default (Detent Material)", Keywords = "detent_material_default"))
	static FDetentMaterial Default();
};

/** The nodes of the category Detent|Material Pair. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentMaterialPairNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A pair with a friction of 0.6 that does not bounce. */
	UFUNCTION(BlueprintPure, Category = "Detent|Material Pair", meta = (DisplayName = "Default (Detent Material Pair)", Keywords = "detent_material_pair_default"))
	static FDetentMaterialPair Default();
};

/** The nodes of the category Detent|Field Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentFieldDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a field at the world's origin that does nothing yet. */
	UFUNCTION(BlueprintPure, Category = "Detent|Field Def", meta = (DisplayName = "Default (Detent Field Def)", Keywords = "detent_field_def_default"))
	static FDetentFieldDef Default();
};

/** The nodes of the category Detent|Spring. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSpringNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A spring whose force does not depend on the bodies. */
	UFUNCTION(BlueprintPure, Category = "Detent|Spring", meta = (DisplayName = "From Stiffness (Detent Spring)", Keywords = "detent_spring_from_stiffness"))
	static FDetentSpring FromStiffness(FDetentFix128 Stiffness, FDetentFix128 Damping);

	/**
	 * A spring that swings Hertz times a second on any bodies. A damping ratio of 1 just stops it overshooting. A
	 * joint refuses the spring if either is negative or too large.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Spring", meta = (DisplayName = "From Frequency (Detent Spring)", Keywords = "detent_spring_from_frequency"))
	static FDetentSpring FromFrequency(FDetentFix128 Hertz, FDetentFix128 DampingRatio);
};

/** The nodes of the category Detent|Joint Limits. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentJointLimitsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Limits that do not give way. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint Limits", meta = (DisplayName = "Hard (Detent Joint Limits)", Keywords = "detent_joint_limits_hard"))
	static FDetentJointLimits Hard(FDetentFix128 Low, FDetentFix128 High);

	/** Limits that give way. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint Limits", meta = (DisplayName = "Soft (Detent Joint Limits)", Keywords = "detent_joint_limits_soft", AutoCreateRefTerm = "Spring"))
	static FDetentJointLimits Soft(FDetentFix128 Low, FDetentFix128 High, const FDetentSpring& Spring);
};

/** The nodes of the category Detent|Swing Limits. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSwingLimitsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A cone that does not give way. */
	UFUNCTION(BlueprintPure, Category = "Detent|Swing Limits", meta = (DisplayName = "Hard (Detent Swing Limits)", Keywords = "detent_swing_limits_hard"))
	static FDetentSwingLimits Hard(FDetentFix128 AngleY, FDetentFix128 AngleZ);

	/** A cone that gives way. */
	UFUNCTION(BlueprintPure, Category = "Detent|Swing Limits", meta = (DisplayName = "Soft (Detent Swing Limits)", Keywords = "detent_swing_limits_soft", AutoCreateRefTerm = "Spring"))
	static FDetentSwingLimits Soft(FDetentFix128 AngleY, FDetentFix128 AngleZ, const FDetentSpring& Spring);
};

/** The nodes of the category Detent|Motor. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentMotorNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** No motor. */
	UFUNCTION(BlueprintPure, Category = "Detent|Motor", meta = (DisplayName = "Off (Detent Motor)", Keywords = "detent_motor_off"))
	static FDetentMotor Off();

	/** A motor that gives a steady force or torque. */
	UFUNCTION(BlueprintPure, Category = "Detent|Motor", meta = (DisplayName = "From Force (Detent Motor)", Keywords = "detent_motor_from_force"))
	static FDetentMotor FromForce(FDetentFix128 Force);

	/** A motor that keeps a velocity. */
	UFUNCTION(BlueprintPure, Category = "Detent|Motor", meta = (DisplayName = "From Velocity (Detent Motor)", Keywords = "detent_motor_from_velocity"))
	static FDetentMotor FromVelocity(FDetentFix128 Velocity, FDetentFix128 MaxForce);

	/** A motor that pulls toward a position. */
	UFUNCTION(BlueprintPure, Category = "Detent|Motor", meta = (DisplayName = "From Position (Detent Motor)", Keywords = "detent_motor_from_position", AutoCreateRefTerm = "Spring"))
	static FDetentMotor FromPosition(FDetentFix128 Position, const FDetentSpring& Spring, FDetentFix128 MaxForce);
};

/** The nodes of the category Detent|Rotation Motor. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentRotationMotorNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** No motor. */
	UFUNCTION(BlueprintPure, Category = "Detent|Rotation Motor", meta = (DisplayName = "Off (Detent Rotation Motor)", Keywords = "detent_rotation_motor_off"))
	static FDetentRotationMotor Off();

	/** A motor that gives a steady torque. */
	UFUNCTION(BlueprintPure, Category = "Detent|Rotation Motor", meta = (DisplayName = "From Torque (Detent Rotation Motor)", Keywords = "detent_rotation_motor_from_torque", AutoCreateRefTerm = "Torque"))
	static FDetentRotationMotor FromTorque(const FDetentVec3& Torque);

	/** A motor that keeps an angular velocity. */
	UFUNCTION(BlueprintPure, Category = "Detent|Rotation Motor", meta = (DisplayName = "From Velocity (Detent Rotation Motor)", Keywords = "detent_rotation_motor_from_velocity", AutoCreateRefTerm = "Velocity"))
	static FDetentRotationMotor FromVelocity(const FDetentVec3& Velocity, FDetentFix128 MaxTorque);

	/** A motor that pulls toward a rotation, the shorter way. */
	UFUNCTION(BlueprintPure, Category = "Detent|Rotation Motor", meta = (DisplayName = "From Rotation (Detent Rotation Motor)", Keywords = "detent_rotation_motor_from_rotation", AutoCreateRefTerm = "Rotation,Spring"))
	static FDetentRotationMotor FromRotation(const FDetentQuat& Rotation, const FDetentSpring& Spring, FDetentFix128 MaxTorque);
};

/** The nodes of the category Detent|Joint Axis. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentJointAxisNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** An axis that moves without limit. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint Axis", meta = (DisplayName = "Free (Detent Joint Axis)", Keywords = "detent_joint_axis_free"))
	static FDetentJointAxis Free();

	/** An axis that does not move. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint Axis", meta = (DisplayName = "Locked (Detent Joint Axis)", Keywords = "detent_joint_axis_locked"))
	static FDetentJointAxis Locked();

	/** An axis that moves between hard limits. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint Axis", meta = (DisplayName = "Limited (Detent Joint Axis)", Keywords = "detent_joint_axis_limited"))
	static FDetentJointAxis Limited(FDetentFix128 Low, FDetentFix128 High);

	/** An axis that is driven, without limit. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint Axis", meta = (DisplayName = "Driven (Detent Joint Axis)", Keywords = "detent_joint_axis_driven", AutoCreateRefTerm = "Motor"))
	static FDetentJointAxis Driven(const FDetentMotor& Motor);
};

/** The nodes of the category Detent|Joint Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentJointDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a ball joint between the origins of two bodies that are still to be set. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint Def", meta = (DisplayName = "Default (Detent Joint Def)", Keywords = "detent_joint_def_default"))
	static FDetentJointDef Default();

	/**
	 * Describes a joint of any type, with that type's defaults, between the origins of two bodies that are still to be
	 * set.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint Def", meta = (DisplayName = "From Type (Detent Joint Def)", Keywords = "detent_joint_def_from_type"))
	static FDetentJointDef FromType(EDetentJointType JointType);
};

/** The nodes of the category Detent|Character Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentCharacterDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a person at rest with their feet at the world's origin. */
	UFUNCTION(BlueprintPure, Category = "Detent|Character Def", meta = (DisplayName = "Default (Detent Character Def)", Keywords = "detent_character_def_default"))
	static FDetentCharacterDef Default();
};

/** The nodes of the category Detent|Character Input. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentCharacterInputNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Standing still, with no button held. */
	UFUNCTION(BlueprintPure, Category = "Detent|Character Input", meta = (DisplayName = "Default (Detent Character Input)", Keywords = "detent_character_input_default"))
	static FDetentCharacterInput Default();
};

/** The nodes of the category Detent|Wheel Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentWheelDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a wheel at the chassis's origin that does not steer. */
	UFUNCTION(BlueprintPure, Category = "Detent|Wheel Def", meta = (DisplayName = "Default (Detent Wheel Def)", Keywords = "detent_wheel_def_default"))
	static FDetentWheelDef Default();
};

/** The nodes of the category Detent|Axle Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentAxleDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes an axle between the first two wheels, with no bar and no drive. */
	UFUNCTION(BlueprintPure, Category = "Detent|Axle Def", meta = (DisplayName = "Default (Detent Axle Def)", Keywords = "detent_axle_def_default"))
	static FDetentAxleDef Default();
};

/** The nodes of the category Detent|Vehicle Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentVehicleDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a car whose chassis is still to be set. */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle Def", meta = (DisplayName = "Default (Detent Vehicle Def)", Keywords = "detent_vehicle_def_default"))
	static FDetentVehicleDef Default();
};

/** The nodes of the category Detent|Vehicle Input. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentVehicleInputNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** No pedal, and the steering straight. */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle Input", meta = (DisplayName = "Default (Detent Vehicle Input)", Keywords = "detent_vehicle_input_default"))
	static FDetentVehicleInput Default();
};

/** The nodes of the category Detent|Muscle. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentMuscleNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A muscle that takes the whole of the ragdoll's blend. */
	UFUNCTION(BlueprintPure, Category = "Detent|Muscle", meta = (DisplayName = "From Stiffness (Detent Muscle)", Keywords = "detent_muscle_from_stiffness"))
	static FDetentMuscle FromStiffness(FDetentFix128 Stiffness, FDetentFix128 Damping, FDetentFix128 MaxTorque, FDetentFix128 Friction);
};

/** The nodes of the category Detent|Bone Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentBoneDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a root that is not turned. With a parent, it is on a cone-twist joint. */
	UFUNCTION(BlueprintPure, Category = "Detent|Bone Def", meta = (DisplayName = "Default (Detent Bone Def)", Keywords = "detent_bone_def_default"))
	static FDetentBoneDef Default();
};

/** The nodes of the category Detent|Skeleton. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSkeletonNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates a skeleton without bones.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Skeleton", meta = (DisplayName = "Create (Detent Skeleton)", Keywords = "detent_skeleton_create", WorldContext = "WorldContextObject"))
	static FDetentSkeleton Create(const UObject* WorldContextObject);

	/**
	 * Creates a human of a height in m and a mass in kg, with the bones of HumanoidBone. It stands on its frame's
	 * origin with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Skeleton", meta = (DisplayName = "Create Humanoid (Detent Skeleton)", Keywords = "detent_skeleton_create_humanoid", WorldContext = "WorldContextObject"))
	static FDetentSkeleton CreateHumanoid(const UObject* WorldContextObject, FDetentFix128 Height, FDetentFix128 Mass);

	/**
	 * Destroys a skeleton. The ragdolls that were made from it stay.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Skeleton", meta = (DisplayName = "Destroy (Detent Skeleton)", Keywords = "detent_skeleton_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentSkeleton Skeleton);

	/** Whether the skeleton exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Skeleton", meta = (DisplayName = "Is Valid (Detent Skeleton)", Keywords = "detent_skeleton_is_valid"))
	static bool IsValid(FDetentSkeleton Skeleton);

	/**
	 * Adds a bone with a copy of a shape, and gives its index. The first is the root, and each parent comes before its
	 * children.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Skeleton", meta = (DisplayName = "Add Bone (Detent Skeleton)", Keywords = "detent_skeleton_add_bone", AutoCreateRefTerm = "Def,ColliderDef"))
	static int32 AddBone(FDetentSkeleton Skeleton, const FDetentBoneDef& Def, FDetentShape Shape, const FDetentColliderDef& ColliderDef);

	/** How many bones a skeleton has. */
	UFUNCTION(BlueprintPure, Category = "Detent|Skeleton", meta = (DisplayName = "Get Bone Count (Detent Skeleton)", Keywords = "detent_skeleton_get_bone_count"))
	static int32 GetBoneCount(FDetentSkeleton Skeleton);

	/** All of a bone but its collider. Change fields and pass it to Skeleton.SetBoneDef. */
	UFUNCTION(BlueprintPure, Category = "Detent|Skeleton", meta = (DisplayName = "Get Bone Def (Detent Skeleton)", Keywords = "detent_skeleton_get_bone_def"))
	static FDetentBoneDef GetBoneDef(FDetentSkeleton Skeleton, int32 Bone);

	/**
	 * Changes anything about a bone but its collider.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Skeleton", meta = (DisplayName = "Set Bone Def (Detent Skeleton)", Keywords = "detent_skeleton_set_bone_def", AutoCreateRefTerm = "Def"))
	static bool SetBoneDef(FDetentSkeleton Skeleton, int32 Bone, const FDetentBoneDef& Def);

	/** All of a bone's collider but its shape. */
	UFUNCTION(BlueprintPure, Category = "Detent|Skeleton", meta = (DisplayName = "Get Bone Collider Def (Detent Skeleton)", Keywords = "detent_skeleton_get_bone_collider_def"))
	static FDetentColliderDef GetBoneColliderDef(FDetentSkeleton Skeleton, int32 Bone);

	/**
	 * Creates a copy of the shape of a bone's collider.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Skeleton", meta = (DisplayName = "Copy Bone Shape (Detent Skeleton)", Keywords = "detent_skeleton_copy_bone_shape", WorldContext = "WorldContextObject"))
	static FDetentShape CopyBoneShape(const UObject* WorldContextObject, FDetentSkeleton Skeleton, int32 Bone);

	/**
	 * Replaces a bone's collider.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Skeleton", meta = (DisplayName = "Set Bone Collider (Detent Skeleton)", Keywords = "detent_skeleton_set_bone_collider", AutoCreateRefTerm = "Def"))
	static bool SetBoneCollider(FDetentSkeleton Skeleton, int32 Bone, FDetentShape Shape, const FDetentColliderDef& Def);

	/**
	 * The pose of a skeleton that is a Fraction of the way from one to another, from 0 to 1. Each bone turns at a
	 * steady rate, the short way round. Blend poses in PoseSpace.Local, so that bones keep their lengths.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Skeleton", meta = (DisplayName = "Blend Poses (Detent Skeleton)", Keywords = "detent_skeleton_blend_poses", AutoCreateRefTerm = "From,To"))
	static TArray<FDetentPose> BlendPoses(const TArray<FDetentPose>& From, const TArray<FDetentPose>& To, FDetentFix128 Fraction);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Skeleton", meta = (DisplayName = "Equal (Detent Skeleton)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentSkeleton& Left, const FDetentSkeleton& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Skeleton", meta = (DisplayName = "Not Equal (Detent Skeleton)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentSkeleton& Left, const FDetentSkeleton& Right);
};

/** The nodes of the category Detent|Ragdoll Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentRagdollDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a ragdoll at rest at the world's origin. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll Def", meta = (DisplayName = "Default (Detent Ragdoll Def)", Keywords = "detent_ragdoll_def_default"))
	static FDetentRagdollDef Default();
};

/** The nodes of the category Detent|Ragdoll Drive. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentRagdollDriveNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** That of a limp ragdoll whose frame is at the world's origin. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll Drive", meta = (DisplayName = "Default (Detent Ragdoll Drive)", Keywords = "detent_ragdoll_drive_default"))
	static FDetentRagdollDrive Default();
};

/** The nodes of the category Detent|Clip Def. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentClipDefNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Describes a clip that plays once, for a second. */
	UFUNCTION(BlueprintPure, Category = "Detent|Clip Def", meta = (DisplayName = "Default (Detent Clip Def)", Keywords = "detent_clip_def_default"))
	static FDetentClipDef Default();
};

/** The nodes of the category Detent|Clip Layer. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentClipLayerNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Plays a clip, which is still to be set, from its start on the whole skeleton. */
	UFUNCTION(BlueprintPure, Category = "Detent|Clip Layer", meta = (DisplayName = "Default (Detent Clip Layer)", Keywords = "detent_clip_layer_default"))
	static FDetentClipLayer Default();
};

/** The nodes of the category Detent|Ik Goal. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentIkGoalNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A goal that leaves the last bone's rotation free. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ik Goal", meta = (DisplayName = "Default (Detent Ik Goal)", Keywords = "detent_ik_goal_default"))
	static FDetentIkGoal Default();
};

/** The nodes of the category Detent|Ray. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentRayNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A ray without end. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ray", meta = (DisplayName = "From Direction (Detent Ray)", Keywords = "detent_ray_from_direction", AutoCreateRefTerm = "Origin,Direction"))
	static FDetentRay FromDirection(const FDetentVec3& Origin, const FDetentVec3& Direction);

	/** The ray from one point to another. Between equal points it has no length, and points down the Y axis. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ray", meta = (DisplayName = "Between (Detent Ray)", Keywords = "detent_ray_between", AutoCreateRefTerm = "From,To"))
	static FDetentRay Between(const FDetentVec3& From, const FDetentVec3& To);
};

/** The nodes of the category Detent|Query Filter. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentQueryFilterNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A filter that sees all but sensors. */
	UFUNCTION(BlueprintPure, Category = "Detent|Query Filter", meta = (DisplayName = "Default (Detent Query Filter)", Keywords = "detent_query_filter_default"))
	static FDetentQueryFilter Default();
};

/** The nodes of the category Detent|Shape Motion. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentShapeMotionNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Rest at the origin. */
	UFUNCTION(BlueprintPure, Category = "Detent|Shape Motion", meta = (DisplayName = "Default (Detent Shape Motion)", Keywords = "detent_shape_motion_default"))
	static FDetentShapeMotion Default();
};

/** The nodes of the category Detent|Lidar. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentLidarNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A lidar with one beam, straight ahead. */
	UFUNCTION(BlueprintPure, Category = "Detent|Lidar", meta = (DisplayName = "Default (Detent Lidar)", Keywords = "detent_lidar_default"))
	static FDetentLidar Default();

	/** One level row that spans an angle in radians, half of it to each side. */
	UFUNCTION(BlueprintPure, Category = "Detent|Lidar", meta = (DisplayName = "Fan (Detent Lidar)", Keywords = "detent_lidar_fan"))
	static FDetentLidar Fan(int32 Columns, FDetentFix128 Angle);

	/** One level row all the way round, whose first beam points ahead. */
	UFUNCTION(BlueprintPure, Category = "Detent|Lidar", meta = (DisplayName = "Ring (Detent Lidar)", Keywords = "detent_lidar_ring"))
	static FDetentLidar Ring(int32 Columns);

	/** How many beams a lidar has, which is the length of a scan. It is 0 if they are more than MaxRays. */
	UFUNCTION(BlueprintPure, Category = "Detent|Lidar", meta = (DisplayName = "Get Count (Detent Lidar)", Keywords = "detent_lidar_get_count", AutoCreateRefTerm = "Lidar"))
	static int32 GetCount(const FDetentLidar& Lidar);
};

/** The nodes of the category Detent|Checkpoint. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentCheckpointNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates a copy of a checkpoint.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Checkpoint", meta = (DisplayName = "Copy (Detent Checkpoint)", Keywords = "detent_checkpoint_copy", WorldContext = "WorldContextObject"))
	static FDetentCheckpoint Copy(const UObject* WorldContextObject, FDetentCheckpoint Checkpoint);

	/**
	 * Destroys a checkpoint.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Checkpoint", meta = (DisplayName = "Destroy (Detent Checkpoint)", Keywords = "detent_checkpoint_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentCheckpoint Checkpoint);

	/** Whether the checkpoint exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint", meta = (DisplayName = "Is Valid (Detent Checkpoint)", Keywords = "detent_checkpoint_is_valid"))
	static bool IsValid(FDetentCheckpoint Checkpoint);

	/** The tick at which a checkpoint was saved. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint", meta = (DisplayName = "Get Tick (Detent Checkpoint)", Keywords = "detent_checkpoint_get_tick"))
	static int64 GetTick(FDetentCheckpoint Checkpoint);

	/** The checksum that the world had when a checkpoint was saved. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint", meta = (DisplayName = "Get Checksum (Detent Checkpoint)", Keywords = "detent_checkpoint_get_checksum"))
	static int64 GetChecksum(FDetentCheckpoint Checkpoint);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint", meta = (DisplayName = "Equal (Detent Checkpoint)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentCheckpoint& Left, const FDetentCheckpoint& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint", meta = (DisplayName = "Not Equal (Detent Checkpoint)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentCheckpoint& Left, const FDetentCheckpoint& Right);
};

/** The nodes of the category Detent|Attachments. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentAttachmentsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates an empty list of attachments.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Attachments", meta = (DisplayName = "Create (Detent Attachments)", Keywords = "detent_attachments_create", WorldContext = "WorldContextObject"))
	static FDetentAttachments Create(const UObject* WorldContextObject);

	/**
	 * Destroys a list of attachments.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Attachments", meta = (DisplayName = "Destroy (Detent Attachments)", Keywords = "detent_attachments_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentAttachments Attachments);

	/** Whether the list of attachments exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Attachments", meta = (DisplayName = "Is Valid (Detent Attachments)", Keywords = "detent_attachments_is_valid"))
	static bool IsValid(FDetentAttachments Attachments);

	/**
	 * Copies bytes into the list under a name, in place of any that had it.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Attachments", meta = (DisplayName = "Set (Detent Attachments)", Keywords = "detent_attachments_set", AutoCreateRefTerm = "Bytes"))
	static bool Set(FDetentAttachments Attachments, const FString& Name, const TArray<uint8>& Bytes);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Attachments", meta = (DisplayName = "Equal (Detent Attachments)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentAttachments& Left, const FDetentAttachments& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Attachments", meta = (DisplayName = "Not Equal (Detent Attachments)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentAttachments& Left, const FDetentAttachments& Right);
};

/** The nodes of the category Detent|Checkpoint Ring. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentCheckpointRingNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates an empty ring that keeps up to Capacity ticks. Going back K ticks takes K + 1.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Create (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_create", WorldContext = "WorldContextObject"))
	static FDetentCheckpointRing Create(const UObject* WorldContextObject, int32 Capacity);

	/**
	 * Destroys a ring.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Destroy (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentCheckpointRing Ring);

	/** Whether the ring exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Is Valid (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_is_valid"))
	static bool IsValid(FDetentCheckpointRing Ring);

	/**
	 * Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten, and so
	 * is the oldest if the ring is full.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Save (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_save", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Save(const UObject* WorldContextObject, FDetentCheckpointRing Ring, FDetentWorld World = FDetentWorld());

	/**
	 * Returns a world to a kept tick, or fails with Status.NotFound. Every tick stays kept until the next save.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Restore (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_restore", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Restore(const UObject* WorldContextObject, FDetentCheckpointRing Ring, int64 Tick, FDetentWorld World = FDetentWorld());

	/** Whether a tick is kept. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Contains (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_contains"))
	static bool Contains(FDetentCheckpointRing Ring, int64 Tick);

	/** The kept ticks, oldest first. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Get Ticks (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_get_ticks"))
	static TArray<int64> GetTicks(FDetentCheckpointRing Ring);

	/**
	 * Forgets the ticks before this one, so that their memory is reused before the ring grows.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Forget Before (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_forget_before"))
	static bool ForgetBefore(FDetentCheckpointRing Ring, int64 Tick);

	/** The most ticks that a ring keeps. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Get Capacity (Detent Checkpoint Ring)", Keywords = "detent_checkpoint_ring_get_capacity"))
	static int32 GetCapacity(FDetentCheckpointRing Ring);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Equal (Detent Checkpoint Ring)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentCheckpointRing& Left, const FDetentCheckpointRing& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Checkpoint Ring", meta = (DisplayName = "Not Equal (Detent Checkpoint Ring)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentCheckpointRing& Left, const FDetentCheckpointRing& Right);
};

/** The nodes of the category Detent|Geometry Library. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentGeometryLibraryNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates an empty library.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Geometry Library", meta = (DisplayName = "Create (Detent Geometry Library)", Keywords = "detent_geometry_library_create", WorldContext = "WorldContextObject"))
	static FDetentGeometryLibrary Create(const UObject* WorldContextObject);

	/**
	 * Destroys a library.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Geometry Library", meta = (DisplayName = "Destroy (Detent Geometry Library)", Keywords = "detent_geometry_library_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentGeometryLibrary Library);

	/** Whether the library exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Geometry Library", meta = (DisplayName = "Is Valid (Detent Geometry Library)", Keywords = "detent_geometry_library_is_valid"))
	static bool IsValid(FDetentGeometryLibrary Library);

	/**
	 * Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Geometry Library", meta = (DisplayName = "Insert (Detent Geometry Library)", Keywords = "detent_geometry_library_insert"))
	static bool Insert(FDetentGeometryLibrary Library, FDetentShape Shape);

	/** The hashes of all that a library holds, in order. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Geometry Library", meta = (DisplayName = "Get Hashes (Detent Geometry Library)", Keywords = "detent_geometry_library_get_hashes"))
	static TArray<FDetentSha256> GetHashes(FDetentGeometryLibrary Library);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Geometry Library", meta = (DisplayName = "Equal (Detent Geometry Library)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentGeometryLibrary& Left, const FDetentGeometryLibrary& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Geometry Library", meta = (DisplayName = "Not Equal (Detent Geometry Library)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentGeometryLibrary& Left, const FDetentGeometryLibrary& Right);
};

/** The nodes of the category Detent|Load Options. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentLoadOptionsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Options that keep a file's axes, and refuse one without physics. */
	UFUNCTION(BlueprintPure, Category = "Detent|Load Options", meta = (DisplayName = "Default (Detent Load Options)", Keywords = "detent_load_options_default"))
	static FDetentLoadOptions Default();
};

/** The nodes of the category Detent|Scene File. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSceneFileNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Reads a scene file, a snapshot, or a glTF file that holds its own buffers, from its bytes. An error names the
	 * place, such as bodies[3].mass.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Scene File", meta = (DisplayName = "Create (Detent Scene File)", Keywords = "detent_scene_file_create", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bytes"))
	static FDetentSceneFile Create(const UObject* WorldContextObject, const TArray<uint8>& Bytes);

	/**
	 * Reads a file from its bytes, with options for glTF. Its buffers are in Folder or below it. Where that is empty,
	 * the file must hold them.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Scene File", meta = (DisplayName = "Create With (Detent Scene File)", Keywords = "detent_scene_file_create_with", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bytes,Options"))
	static FDetentSceneFile CreateWith(const UObject* WorldContextObject, const TArray<uint8>& Bytes, const FString& Folder, const FDetentLoadOptions& Options);

	/**
	 * Reads a scene file, a snapshot or a glTF file from a path.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Scene File", meta = (DisplayName = "Open (Detent Scene File)", Keywords = "detent_scene_file_open", WorldContext = "WorldContextObject"))
	static FDetentSceneFile Open(const UObject* WorldContextObject, const FString& Path);

	/**
	 * Reads a file from a path, with options for glTF.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Scene File", meta = (DisplayName = "Open With (Detent Scene File)", Keywords = "detent_scene_file_open_with", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Options"))
	static FDetentSceneFile OpenWith(const UObject* WorldContextObject, const FString& Path, const FDetentLoadOptions& Options);

	/**
	 * The text of a scene file that loads to the same bits as the glTF file at a path. It can be edited, or be a
	 * prefab.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Convert (Detent Scene File)", Keywords = "detent_scene_file_convert", AutoCreateRefTerm = "Options"))
	static FString Convert(const FString& Path, const FDetentLoadOptions& Options);

	/**
	 * Destroys a scene file. The worlds that it has created stay.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Scene File", meta = (DisplayName = "Destroy (Detent Scene File)", Keywords = "detent_scene_file_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentSceneFile SceneFile);

	/** Whether the scene file exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Is Valid (Detent Scene File)", Keywords = "detent_scene_file_is_valid"))
	static bool IsValid(FDetentSceneFile SceneFile);

	/**
	 * Creates a world as the file describes it.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Scene File", meta = (DisplayName = "Create World (Detent Scene File)", Keywords = "detent_scene_file_create_world", WorldContext = "WorldContextObject"))
	static FDetentWorld CreateWorld(const UObject* WorldContextObject, FDetentSceneFile SceneFile);

	/** The level's hash: the checksum of a world that it has just created. Names and the timeline do not count. */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Get Hash (Detent Scene File)", Keywords = "detent_scene_file_get_hash"))
	static int64 GetHash(FDetentSceneFile SceneFile);

	/**
	 * Applies all the entries of its timeline for the world's tick, or none. Call it once before each step, on a world
	 * that it has created.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Scene File", meta = (DisplayName = "Apply Timeline (Detent Scene File)", Keywords = "detent_scene_file_apply_timeline add", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool ApplyTimeline(const UObject* WorldContextObject, FDetentSceneFile SceneFile, FDetentWorld World = FDetentWorld());

	/** What a glTF file has that Detent left out, or only comes near: a line for each, or no text. */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Get Notes (Detent Scene File)", Keywords = "detent_scene_file_get_notes"))
	static FString GetNotes(FDetentSceneFile SceneFile);

	/**
	 * Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are left
	 * out.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Scene File", meta = (DisplayName = "Get Bodies (Detent Scene File)", Keywords = "detent_scene_file_get_bodies", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentSceneBody> GetBodies(const UObject* WorldContextObject, FDetentSceneFile SceneFile, FDetentWorld World = FDetentWorld());

	/** The name of the body with this index, or no text if it has none. */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Get Body Name (Detent Scene File)", Keywords = "detent_scene_file_get_body_name"))
	static FString GetBodyName(FDetentSceneFile SceneFile, int32 Index);

	/**
	 * The first body with this Name that is still in a world which the file has created, or Status.NotFound. Those
	 * that the timeline adds are left out.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Find Body (Detent Scene File)", Keywords = "detent_scene_file_find_body", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentBody FindBody(const UObject* WorldContextObject, FDetentSceneFile SceneFile, const FString& Name, FDetentWorld World = FDetentWorld());

	/** The number of the material with this Name, or Status.NotFound. */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Find Material (Detent Scene File)", Keywords = "detent_scene_file_find_material"))
	static int32 FindMaterial(FDetentSceneFile SceneFile, const FString& Name);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Equal (Detent Scene File)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentSceneFile& Left, const FDetentSceneFile& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Scene File", meta = (DisplayName = "Not Equal (Detent Scene File)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentSceneFile& Left, const FDetentSceneFile& Right);
};

/** The nodes of the category Detent|Prefab. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentPrefabNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Reads a scene file without a timeline. Each prefab of a game needs its own number, below 4096.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Prefab", meta = (DisplayName = "Create (Detent Prefab)", Keywords = "detent_prefab_create", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bytes"))
	static FDetentPrefab Create(const UObject* WorldContextObject, const TArray<uint8>& Bytes, int32 Number);

	/**
	 * Reads a prefab from a path, as Prefab does from bytes.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Prefab", meta = (DisplayName = "Open (Detent Prefab)", Keywords = "detent_prefab_open", WorldContext = "WorldContextObject"))
	static FDetentPrefab Open(const UObject* WorldContextObject, const FString& Path, int32 Number);

	/**
	 * Destroys a prefab. What it has spawned stays.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Prefab", meta = (DisplayName = "Destroy (Detent Prefab)", Keywords = "detent_prefab_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentPrefab Prefab);

	/** Whether the prefab exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Prefab", meta = (DisplayName = "Is Valid (Detent Prefab)", Keywords = "detent_prefab_is_valid"))
	static bool IsValid(FDetentPrefab Prefab);

	/** The number that it was created with. */
	UFUNCTION(BlueprintPure, Category = "Detent|Prefab", meta = (DisplayName = "Get Number (Detent Prefab)", Keywords = "detent_prefab_get_number"))
	static int32 GetNumber(FDetentPrefab Prefab);

	/** A hash of its contents and its number, for peers to compare as part of their game's hash. */
	UFUNCTION(BlueprintPure, Category = "Detent|Prefab", meta = (DisplayName = "Get Hash (Detent Prefab)", Keywords = "detent_prefab_get_hash"))
	static int64 GetHash(FDetentPrefab Prefab);

	/**
	 * The key of the part with an id, in an instance of this prefab. It fails with Status.NotFound if the file has no
	 * such id.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Prefab", meta = (DisplayName = "Get Key (Detent Prefab)", Keywords = "detent_prefab_get_key"))
	static int64 GetKey(FDetentPrefab Prefab, int64 Instance, int64 Id);

	/**
	 * The body with an id in an instance of this prefab. If it has been removed, the handle is zero, and so not valid.
	 * It fails as Prefab.GetKey does.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Prefab", meta = (DisplayName = "Find Body (Detent Prefab)", Keywords = "detent_prefab_find_body", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentBody FindBody(const UObject* WorldContextObject, FDetentPrefab Prefab, int64 Instance, int64 Id, FDetentWorld World = FDetentWorld());

	/** The number that the material with this Name has in a world, or Status.NotFound. */
	UFUNCTION(BlueprintPure, Category = "Detent|Prefab", meta = (DisplayName = "Find Material (Detent Prefab)", Keywords = "detent_prefab_find_material"))
	static int32 FindMaterial(FDetentPrefab Prefab, const FString& Name);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Prefab", meta = (DisplayName = "Equal (Detent Prefab)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentPrefab& Left, const FDetentPrefab& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Prefab", meta = (DisplayName = "Not Equal (Detent Prefab)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentPrefab& Left, const FDetentPrefab& Right);
};

/** The nodes of the category Detent|Standard Input. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentStandardInputNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up. */
	UFUNCTION(BlueprintPure, Category = "Detent|Standard Input", meta = (DisplayName = "Aim (Detent Standard Input)", Keywords = "detent_standard_input_aim", AutoCreateRefTerm = "Input"))
	static FDetentVec3 Aim(const FDetentStandardInput& Input);
};

/** The nodes of the category Detent|Tick. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentTickNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates a tick without players, to be filled.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Tick", meta = (DisplayName = "Create (Detent Tick)", Keywords = "detent_tick_create", WorldContext = "WorldContextObject"))
	static FDetentTick Create(const UObject* WorldContextObject);

	/**
	 * Destroys a tick.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Tick", meta = (DisplayName = "Destroy (Detent Tick)", Keywords = "detent_tick_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentTick Tick);

	/** Whether the tick exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Is Valid (Detent Tick)", Keywords = "detent_tick_is_valid"))
	static bool IsValid(FDetentTick Tick);

	/** The world's tick before the step. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Get Number (Detent Tick)", Keywords = "detent_tick_get_number"))
	static int64 GetNumber(FDetentTick Tick);

	/** Whether this tick has been simulated before, and is repeated after a rollback. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Is Repeat (Detent Tick)", Keywords = "detent_tick_is_repeat"))
	static bool IsRepeat(FDetentTick Tick);

	/**
	 * Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not
	 * simulated again, so watch Session.GetConfirmedTick for that.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Is Confirmed (Detent Tick)", Keywords = "detent_tick_is_confirmed"))
	static bool IsConfirmed(FDetentTick Tick);

	/** How many players the match has room for. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Get Player Count (Detent Tick)", Keywords = "detent_tick_get_player_count"))
	static int32 GetPlayerCount(FDetentTick Tick);

	/** Whether a player is in the game at this tick, and so has an input. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Is Present (Detent Tick)", Keywords = "detent_tick_is_present"))
	static bool IsPresent(FDetentTick Tick, int32 Player);

	/** Whether a player's input, and whether the player is present at all, is a guess. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Is Guessed (Detent Tick)", Keywords = "detent_tick_is_guessed"))
	static bool IsGuessed(FDetentTick Tick, int32 Player);

	/** The input of a player who is present. For any other it fails with Status.NotFound. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Tick", meta = (DisplayName = "Get Input (Detent Tick)", Keywords = "detent_tick_get_input"))
	static TArray<uint8> GetInput(FDetentTick Tick, int32 Player);

	/** The input of a player who is present, in a game that uses StandardInput. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Get Standard Input (Detent Tick)", Keywords = "detent_tick_get_standard_input"))
	static FDetentStandardInput GetStandardInput(FDetentTick Tick, int32 Player);

	/**
	 * Adds an event of the game's own to the effects, with at most MaxEventDataSize bytes of data. Call it in every
	 * simulation of the tick, repeats too, before the step or after it. It never reaches the world.
	 *
	 * Once the next tick has been asked for, or on a tick that nothing handed out, the event is dropped.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Tick", meta = (DisplayName = "Emit (Detent Tick)", Keywords = "detent_tick_emit", AutoCreateRefTerm = "GameEvent,Data"))
	static bool Emit(FDetentTick Tick, const FDetentGameEvent& GameEvent, const TArray<uint8>& Data);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Equal (Detent Tick)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentTick& Left, const FDetentTick& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Tick", meta = (DisplayName = "Not Equal (Detent Tick)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentTick& Left, const FDetentTick& Right);
};

/** The nodes of the category Detent|Debug Draw Settings. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentDebugDrawSettingsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Settings that draw the usual layers of the whole world. */
	UFUNCTION(BlueprintPure, Category = "Detent|Debug Draw Settings", meta = (DisplayName = "Default (Detent Debug Draw Settings)", Keywords = "detent_debug_draw_settings_default"))
	static FDetentDebugDrawSettings Default();
};

/** The nodes of the category Detent|Session Settings. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSessionSettingsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The default settings of a session. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session Settings", meta = (DisplayName = "Default (Detent Session Settings)", Keywords = "detent_session_settings_default"))
	static FDetentSessionSettings Default();

	/** The defaults without input delay, for players who are all on this machine. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session Settings", meta = (DisplayName = "Offline (Detent Session Settings)", Keywords = "detent_session_settings_offline"))
	static FDetentSessionSettings Offline();
};

/** The nodes of the category Detent|Session. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSessionNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback changed
	 * spread over a few frames. Nothing of it reaches the world.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Get Draw Poses (Detent Session)", Keywords = "detent_session_get_draw_poses", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentDrawPose> GetDrawPoses(const UObject* WorldContextObject, FDetentSession Session, FDetentWorld World = FDetentWorld());

	/**
	 * Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world first,
	 * a late one too. From then on, change the world only while simulating a tick.
	 *
	 * A peer is a machine, and the game gives each a number below 64. PlayerPeers has, for each of up to 8 players,
	 * the peer that they play on. Several may share one. If all are on this peer, the session is offline.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Create (Detent Session)", Keywords = "detent_session_create", WorldContext = "WorldContextObject", AutoCreateRefTerm = "PlayerPeers,Settings", AdvancedDisplay = "World"))
	static FDetentSession Create(const UObject* WorldContextObject, const TArray<int32>& PlayerPeers, const FDetentSessionSettings& Settings, FDetentWorld World = FDetentWorld());

	/**
	 * Destroys a session, and finishes its recording. Unless it has left, the others wait for their timeout.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Destroy (Detent Session)", Keywords = "detent_session_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentSession Session);

	/** Whether the session exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Is Valid (Detent Session)", Keywords = "detent_session_is_valid"))
	static bool IsValid(FDetentSession Session);

	/** The settings that a session has now. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get Settings (Detent Session)", Keywords = "detent_session_get_settings"))
	static FDetentSessionSettings GetSettings(FDetentSession Session);

	/**
	 * Sets a local player's input, of InputSize bytes. It holds until the next is set, and starts as zeros.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Set Input (Detent Session)", Keywords = "detent_session_set_input", AutoCreateRefTerm = "Input"))
	static bool SetInput(FDetentSession Session, int32 Player, const TArray<uint8>& Input);

	/**
	 * Sets a local player's input, in a game that uses StandardInput.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Set Standard Input (Detent Session)", Keywords = "detent_session_set_standard_input", AutoCreateRefTerm = "Input"))
	static bool SetStandardInput(FDetentSession Session, int32 Player, const FDetentStandardInput& Input);

	/**
	 * Changes the input delay. A longer one repeats an input, and a shorter one skips some.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Set Input Delay (Detent Session)", Keywords = "detent_session_set_input_delay"))
	static bool SetInputDelay(FDetentSession Session, int32 Ticks);

	/**
	 * Once a frame: reads the packets that came, lets some seconds pass, takes the local inputs for the ticks that
	 * fall due, and queues packets. Gives for how many ticks it took the inputs; at 0, keep a button press for the
	 * next frame.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Update (Detent Session)", Keywords = "detent_session_update"))
	static int32 Update(FDetentSession Session, double Seconds);

	/**
	 * Fills Tick with the next to simulate, and tells whether there is one. Call it after each Session.Update until
	 * there is none, and step the world once for each.
	 *
	 * It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Next Tick (Detent Session)", Keywords = "detent_session_next_tick", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool NextTick(const UObject* WorldContextObject, FDetentSession Session, FDetentTick Tick, FDetentWorld World = FDetentWorld());

	/**
	 * Leaves the match, which goes on without this peer's players. Send the session's last packets before destroying
	 * it.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Leave (Detent Session)", Keywords = "detent_session_leave"))
	static bool Leave(FDetentSession Session);

	/** How far a session has come. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get State (Detent Session)", Keywords = "detent_session_get_state"))
	static EDetentSessionState GetState(FDetentSession Session);

	/** Why a session ended. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get End Reason (Detent Session)", Keywords = "detent_session_get_end_reason"))
	static EDetentEndReason GetEndReason(FDetentSession Session);

	/** Why a session ended, for people, with the peer and the values where it has them. It is empty until then. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get End Message (Detent Session)", Keywords = "detent_session_get_end_message"))
	static FString GetEndMessage(FDetentSession Session);

	/** The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get Download Progress (Detent Session)", Keywords = "detent_session_get_download_progress"))
	static double GetDownloadProgress(FDetentSession Session);

	/** Whether the last update had to hold the game back for want of inputs. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Is Waiting (Detent Session)", Keywords = "detent_session_is_waiting"))
	static bool IsWaiting(FDetentSession Session);

	/** The world's tick at the latest state that no guess went into. No rollback goes behind it. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get Confirmed Tick (Detent Session)", Keywords = "detent_session_get_confirmed_tick"))
	static int64 GetConfirmedTick(FDetentSession Session);

	/** The game's own bytes on the world at the confirmed tick: a score that no rollback takes back. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Get Confirmed Game Data (Detent Session)", Keywords = "detent_session_get_confirmed_game_data"))
	static TArray<uint8> GetConfirmedGameData(FDetentSession Session);

	/** The checksum of one of the last 16,384 confirmed ticks. For any other it fails with Status.NotFound. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get Checksum At (Detent Session)", Keywords = "detent_session_get_checksum_at"))
	static int64 GetChecksumAt(FDetentSession Session, int64 Tick);

	/** How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get Tick Fraction (Detent Session)", Keywords = "detent_session_get_tick_fraction"))
	static double GetTickFraction(FDetentSession Session);

	/** How many players the match has room for. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get Player Count (Detent Session)", Keywords = "detent_session_get_player_count"))
	static int32 GetPlayerCount(FDetentSession Session);

	/** A player's state, ping and clock. A spectator has a ping only to the peer that it follows. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get Player (Detent Session)", Keywords = "detent_session_get_player"))
	static FDetentPlayerInfo GetPlayer(FDetentSession Session, int32 Player);

	/** What a session has done so far. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Get Statistics (Detent Session)", Keywords = "detent_session_get_statistics"))
	static FDetentSessionStatistics GetStatistics(FDetentSession Session);

	/** Whether a desync has been found. The session goes on after one, and leaves it to the game to stop. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Is Desynced (Detent Session)", Keywords = "detent_session_is_desynced"))
	static bool IsDesynced(FDetentSession Session);

	/** The earliest desync so far. Without one it fails with Status.NotFound. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Describe Desync (Detent Session)", Keywords = "detent_session_describe_desync"))
	static FDetentDesync DescribeDesync(FDetentSession Session);

	/**
	 * This peer's state at the desync's tick, as a self-contained snapshot. Give detent diff this and the other
	 * peer's.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Save Desync Snapshot (Detent Session)", Keywords = "detent_session_save_desync_snapshot"))
	static TArray<uint8> SaveDesyncSnapshot(FDetentSession Session);

	/** After a sync test has found a desync, the state that the repeat gave. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Save Repeated Snapshot (Detent Session)", Keywords = "detent_session_save_repeated_snapshot"))
	static TArray<uint8> SaveRepeatedSnapshot(FDetentSession Session);

	/**
	 * Records a replay into a file, which it replaces, from the confirmed tick on. Each tick is written as it is
	 * confirmed, so the file survives a crash.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Start Recording To File (Detent Session)", Keywords = "detent_session_start_recording_to_file"))
	static bool StartRecordingToFile(FDetentSession Session, const FString& Path);

	/**
	 * Records a replay into memory, for Session.GetRecording.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Start Recording In Memory (Detent Session)", Keywords = "detent_session_start_recording_in_memory"))
	static bool StartRecordingInMemory(FDetentSession Session);

	/** Whether it is recording. That ends by itself if writing fails, and Session.StopRecording then says why. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Is Recording (Detent Session)", Keywords = "detent_session_is_recording"))
	static bool IsRecording(FDetentSession Session);

	/**
	 * Marks the replay as complete, or fails with the error that ended it early.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Stop Recording (Detent Session)", Keywords = "detent_session_stop_recording"))
	static bool StopRecording(FDetentSession Session);

	/** What has been recorded into memory, until the next recording starts. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Get Recording (Detent Session)", Keywords = "detent_session_get_recording"))
	static TArray<uint8> GetRecording(FDetentSession Session);

	/**
	 * The news of events since the last Session.Update, for sounds and scores. Read it once a frame, after
	 * Session.NextTick has given none.
	 *
	 * Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
	 * confirmations are the same, and in the same order, on every peer.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Get Effects (Detent Session)", Keywords = "detent_session_get_effects"))
	static TArray<FDetentEffect> GetEffects(FDetentSession Session);

	/**
	 * Chooses which of the engine's events become effects. By default all do but EventType.ContactPersist.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Set Effect Event Types (Detent Session)", Keywords = "detent_session_set_effect_event_types", AutoCreateRefTerm = "EventTypes"))
	static bool SetEffectEventTypes(FDetentSession Session, const TArray<EDetentEventType>& EventTypes);

	/**
	 * Fills Packet with the next to send, and tells whether there is one. Call it after each Session.Update until
	 * there is none.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Poll Packet (Detent Session)", Keywords = "detent_session_poll_packet"))
	static bool PollPacket(FDetentSession Session, FDetentPacket Packet);

	/**
	 * Gives a session bytes that came from a peer, for its next update. An unsound packet is no error: it is dropped
	 * and counted. The session trusts the transport on who sent it.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Session", meta = (DisplayName = "Push Packet (Detent Session)", Keywords = "detent_session_push_packet", AutoCreateRefTerm = "Bytes"))
	static bool PushPacket(FDetentSession Session, int32 Peer, const TArray<uint8>& Bytes);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Equal (Detent Session)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentSession& Left, const FDetentSession& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Session", meta = (DisplayName = "Not Equal (Detent Session)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentSession& Left, const FDetentSession& Right);
};

/** The nodes of the category Detent|Replay. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentReplayNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Where to draw every dynamic and kinematic body at the time that Replay.Update has reached.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Get Draw Poses (Detent Replay)", Keywords = "detent_replay_get_draw_poses", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentDrawPose> GetDrawPoses(const UObject* WorldContextObject, FDetentReplay Replay, FDetentWorld World = FDetentWorld());

	/**
	 * Opens a replay from a copy of its bytes. One that was cut off by a crash opens up to its last whole tick.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Create (Detent Replay)", Keywords = "detent_replay_create", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bytes"))
	static FDetentReplay Create(const UObject* WorldContextObject, const TArray<uint8>& Bytes);

	/**
	 * Reads a replay's file, and opens it.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Open (Detent Replay)", Keywords = "detent_replay_open", WorldContext = "WorldContextObject"))
	static FDetentReplay Open(const UObject* WorldContextObject, const FString& Path);

	/**
	 * Destroys a replay.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Destroy (Detent Replay)", Keywords = "detent_replay_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentReplay Replay);

	/** Whether the replay exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Replay", meta = (DisplayName = "Is Valid (Detent Replay)", Keywords = "detent_replay_is_valid"))
	static bool IsValid(FDetentReplay Replay);

	/** What a replay holds. */
	UFUNCTION(BlueprintPure, Category = "Detent|Replay", meta = (DisplayName = "Get Info (Detent Replay)", Keywords = "detent_replay_get_info"))
	static FDetentReplayInfo GetInfo(FDetentReplay Replay);

	/** Who played when, in the order in which they came. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Get Stints (Detent Replay)", Keywords = "detent_replay_get_stints"))
	static TArray<FDetentStint> GetStints(FDetentReplay Replay);

	/** The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics id. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Get Snapshot Ticks (Detent Replay)", Keywords = "detent_replay_get_snapshot_ticks"))
	static TArray<int64> GetSnapshotTicks(FDetentReplay Replay);

	/** The checksum that the world had at a tick, from the first to the last. */
	UFUNCTION(BlueprintPure, Category = "Detent|Replay", meta = (DisplayName = "Get Checksum At (Detent Replay)", Keywords = "detent_replay_get_checksum_at"))
	static int64 GetChecksumAt(FDetentReplay Replay, int64 Tick);

	/**
	 * Fills Tick with the inputs of the step from the tick Number to the next, without playing it.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Read Tick (Detent Replay)", Keywords = "detent_replay_read_tick"))
	static bool ReadTick(FDetentReplay Replay, int64 Number, FDetentTick Tick);

	/**
	 * Goes to any tick. It loads the nearest snapshot before that into the world, unless the world is nearer already,
	 * and Replay.NextTick then hands out the ticks between as repeats.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Seek (Detent Replay)", Keywords = "detent_replay_seek", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Seek(const UObject* WorldContextObject, FDetentReplay Replay, int64 Tick, FDetentWorld World = FDetentWorld());

	/**
	 * Has Replay.NextTick hand out every tick up to this one. From the first to the last, that verifies it.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Play To (Detent Replay)", Keywords = "detent_replay_play_to"))
	static bool PlayTo(FDetentReplay Replay, int64 Tick);

	/**
	 * Plays on by some seconds. Scale them for slow or fast motion.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Update (Detent Replay)", Keywords = "detent_replay_update"))
	static bool Update(FDetentReplay Replay, double Seconds);

	/**
	 * Fills Tick with the next to simulate, and tells whether there is one. It first checks the world against the
	 * recording, and fails with Status.Desync if they differ. After that, seek to go on.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Next Tick (Detent Replay)", Keywords = "detent_replay_next_tick", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool NextTick(const UObject* WorldContextObject, FDetentReplay Replay, FDetentTick Tick, FDetentWorld World = FDetentWorld());

	/**
	 * The effects of the ticks played since the last Replay.Update or Replay.PlayTo, each predicted and confirmed. The
	 * ticks that lead up to a seek's goal give none, and nor do those more than MaxReplayEffectTicks before any other
	 * goal.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Get Effects (Detent Replay)", Keywords = "detent_replay_get_effects"))
	static TArray<FDetentEffect> GetEffects(FDetentReplay Replay);

	/**
	 * Chooses which of the engine's events become effects. By default all do but EventType.ContactPersist.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Replay", meta = (DisplayName = "Set Effect Event Types (Detent Replay)", Keywords = "detent_replay_set_effect_event_types", AutoCreateRefTerm = "EventTypes"))
	static bool SetEffectEventTypes(FDetentReplay Replay, const TArray<EDetentEventType>& EventTypes);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Replay", meta = (DisplayName = "Equal (Detent Replay)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentReplay& Left, const FDetentReplay& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Replay", meta = (DisplayName = "Not Equal (Detent Replay)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentReplay& Left, const FDetentReplay& Right);
};

/** The nodes of the category Detent|Game Event. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentGameEventNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** An event of type 0, without a body. */
	UFUNCTION(BlueprintPure, Category = "Detent|Game Event", meta = (DisplayName = "Default (Detent Game Event)", Keywords = "detent_game_event_default"))
	static FDetentGameEvent Default();
};

/** The nodes of the category Detent|Packet. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentPacketNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates an empty packet, to be filled.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Packet", meta = (DisplayName = "Create (Detent Packet)", Keywords = "detent_packet_create", WorldContext = "WorldContextObject"))
	static FDetentPacket Create(const UObject* WorldContextObject);

	/**
	 * Destroys a packet.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Packet", meta = (DisplayName = "Destroy (Detent Packet)", Keywords = "detent_packet_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentPacket Packet);

	/** Whether the packet exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Packet", meta = (DisplayName = "Is Valid (Detent Packet)", Keywords = "detent_packet_is_valid"))
	static bool IsValid(FDetentPacket Packet);

	/** The peer to send a packet to. */
	UFUNCTION(BlueprintPure, Category = "Detent|Packet", meta = (DisplayName = "Get Peer (Detent Packet)", Keywords = "detent_packet_get_peer"))
	static int32 GetPeer(FDetentPacket Packet);

	/** A packet's bytes: at most 1,200. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Packet", meta = (DisplayName = "Get Bytes (Detent Packet)", Keywords = "detent_packet_get_bytes"))
	static TArray<uint8> GetBytes(FDetentPacket Packet);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Packet", meta = (DisplayName = "Equal (Detent Packet)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentPacket& Left, const FDetentPacket& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Packet", meta = (DisplayName = "Not Equal (Detent Packet)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentPacket& Left, const FDetentPacket& Right);
};

/** The nodes of the category Detent|Link Conditions. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentLinkConditionsNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The conditions of a perfect link. */
	UFUNCTION(BlueprintPure, Category = "Detent|Link Conditions", meta = (DisplayName = "Default (Detent Link Conditions)", Keywords = "detent_link_conditions_default"))
	static FDetentLinkConditions Default();
};

/** The nodes of the category Detent|Udp Transport. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentUdpTransportNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Opens a socket at an address such as "0.0.0.0:7000". With port 0 the system picks one.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Udp Transport", meta = (DisplayName = "Create (Detent Udp Transport)", Keywords = "detent_udp_transport_create", WorldContext = "WorldContextObject"))
	static FDetentUdpTransport Create(const UObject* WorldContextObject, const FString& Address);

	/**
	 * Closes the socket, and destroys the transport.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Udp Transport", meta = (DisplayName = "Destroy (Detent Udp Transport)", Keywords = "detent_udp_transport_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentUdpTransport Transport);

	/** Whether the transport exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Udp Transport", meta = (DisplayName = "Is Valid (Detent Udp Transport)", Keywords = "detent_udp_transport_is_valid"))
	static bool IsValid(FDetentUdpTransport Transport);

	/** The address that a transport listens at. */
	UFUNCTION(BlueprintPure, Category = "Detent|Udp Transport", meta = (DisplayName = "Get Local Address (Detent Udp Transport)", Keywords = "detent_udp_transport_get_local_address"))
	static FString GetLocalAddress(FDetentUdpTransport Transport);

	/**
	 * Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may block.
	 *
	 * A peer without an address, such as a spectator, is answered wherever it connects from.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Udp Transport", meta = (DisplayName = "Set Peer Address (Detent Udp Transport)", Keywords = "detent_udp_transport_set_peer_address"))
	static bool SetPeerAddress(FDetentUdpTransport Transport, int32 Peer, const FString& Address);

	/**
	 * Makes what a transport sends suffer a bad link too, for testing.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Udp Transport", meta = (DisplayName = "Set Conditions (Detent Udp Transport)", Keywords = "detent_udp_transport_set_conditions", AutoCreateRefTerm = "Conditions"))
	static bool SetConditions(FDetentUdpTransport Transport, const FDetentLinkConditions& Conditions);

	/**
	 * Gives a session the packets that have come. It never blocks.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Udp Transport", meta = (DisplayName = "Receive (Detent Udp Transport)", Keywords = "detent_udp_transport_receive"))
	static bool Receive(FDetentUdpTransport Transport, FDetentSession Session);

	/**
	 * Sends a session's packets. One that cannot be sent is lost, as it could be on the way.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Udp Transport", meta = (DisplayName = "Send (Detent Udp Transport)", Keywords = "detent_udp_transport_send"))
	static bool Send(FDetentUdpTransport Transport, FDetentSession Session);

	/**
	 * Why the latest packet that could not be sent was lost, or nothing. It may explain a timeout, as when a phone
	 * denies the game its network.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Udp Transport", meta = (DisplayName = "Get Last Send Error (Detent Udp Transport)", Keywords = "detent_udp_transport_get_last_send_error"))
	static FString GetLastSendError(FDetentUdpTransport Transport);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Udp Transport", meta = (DisplayName = "Equal (Detent Udp Transport)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentUdpTransport& Left, const FDetentUdpTransport& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Udp Transport", meta = (DisplayName = "Not Equal (Detent Udp Transport)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentUdpTransport& Left, const FDetentUdpTransport& Right);
};

/** The nodes of the category Detent|Simulated Link. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSimulatedLinkNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates a link between any peers.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Simulated Link", meta = (DisplayName = "Create (Detent Simulated Link)", Keywords = "detent_simulated_link_create", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Conditions"))
	static FDetentSimulatedLink Create(const UObject* WorldContextObject, const FDetentLinkConditions& Conditions);

	/**
	 * Destroys a link.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Simulated Link", meta = (DisplayName = "Destroy (Detent Simulated Link)", Keywords = "detent_simulated_link_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentSimulatedLink Link);

	/** Whether the link exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|Simulated Link", meta = (DisplayName = "Is Valid (Detent Simulated Link)", Keywords = "detent_simulated_link_is_valid"))
	static bool IsValid(FDetentSimulatedLink Link);

	/**
	 * Changes how a link treats packets from now on.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Simulated Link", meta = (DisplayName = "Set Conditions (Detent Simulated Link)", Keywords = "detent_simulated_link_set_conditions", AutoCreateRefTerm = "Conditions"))
	static bool SetConditions(FDetentSimulatedLink Link, const FDetentLinkConditions& Conditions);

	/**
	 * Loses all that a peer sends or is sent, for some seconds from now.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Simulated Link", meta = (DisplayName = "Stall (Detent Simulated Link)", Keywords = "detent_simulated_link_stall"))
	static bool Stall(FDetentSimulatedLink Link, int32 Peer, double Seconds);

	/**
	 * Lets some seconds pass. Call it once a frame, however many sessions there are.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Simulated Link", meta = (DisplayName = "Update (Detent Simulated Link)", Keywords = "detent_simulated_link_update"))
	static bool Update(FDetentSimulatedLink Link, double Seconds);

	/**
	 * Gives a session the packets that have reached its peer.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Simulated Link", meta = (DisplayName = "Receive (Detent Simulated Link)", Keywords = "detent_simulated_link_receive"))
	static bool Receive(FDetentSimulatedLink Link, FDetentSession Session);

	/**
	 * Takes a session's packets, and puts them on their way.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Simulated Link", meta = (DisplayName = "Send (Detent Simulated Link)", Keywords = "detent_simulated_link_send"))
	static bool Send(FDetentSimulatedLink Link, FDetentSession Session);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Simulated Link", meta = (DisplayName = "Equal (Detent Simulated Link)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentSimulatedLink& Left, const FDetentSimulatedLink& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Simulated Link", meta = (DisplayName = "Not Equal (Detent Simulated Link)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentSimulatedLink& Left, const FDetentSimulatedLink& Right);
};

/** The nodes of the category Detent|Library. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentLibraryNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The library's release, such as "0.1.0". */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Get Version (Detent Library)", Keywords = "detent_get_version"))
	static FString GetVersion();

	/** The version of the library's ABI. */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Get Abi Version (Detent Library)", Keywords = "detent_get_abi_version"))
	static int32 GetAbiVersion();

	/**
	 * A number that changes whenever a release changes the bits of a simulation. Builds that share it give the same
	 * results.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Get Semantics Id (Detent Library)", Keywords = "detent_get_semantics_id"))
	static int32 GetSemanticsId();

	/** The version of the snapshot format that this build writes. */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Get Snapshot Version (Detent Library)", Keywords = "detent_get_snapshot_version"))
	static int32 GetSnapshotVersion();

	/** The version of the replay format that this build writes. */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Get Replay Version (Detent Library)", Keywords = "detent_get_replay_version"))
	static int32 GetReplayVersion();

	/** What this build can do on this CPU. */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Get Capabilities (Detent Library)", Keywords = "detent_get_capabilities"))
	static FDetentCapabilities GetCapabilities();

	/** The limits of this build. */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Get Limits (Detent Library)", Keywords = "detent_get_limits"))
	static FDetentLimits GetLimits();

	/**
	 * Makes these bytes, such as a snapshot, the whole of a file. A save that fails or is interrupted leaves the
	 * earlier file as it was.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Library", meta = (DisplayName = "Save File (Detent Library)", Keywords = "detent_save_file", AutoCreateRefTerm = "Bytes"))
	static bool SaveFile(const FString& Path, const TArray<uint8>& Bytes);

	/** One hash for two, in which their order counts. Use it to make a GameHash of a level's and its prefabs'. */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Combine Hashes (Detent Library)", Keywords = "detent_combine_hashes"))
	static int64 CombineHashes(int64 First, int64 Second);

	/** A phase's name in snake case, such as "broad_phase". It names the phases of later versions too. */
	UFUNCTION(BlueprintPure, Category = "Detent|Library", meta = (DisplayName = "Describe Profile Phase (Detent Library)", Keywords = "detent_describe_profile_phase"))
	static FString DescribeProfilePhase(EDetentProfilePhase Phase);
};

/** The nodes of the category Detent|Snapshot. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentSnapshotNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Whether bytes start as a snapshot does. It says nothing of the rest. */
	UFUNCTION(BlueprintPure, Category = "Detent|Snapshot", meta = (DisplayName = "Has Signature (Detent Snapshot)", Keywords = "detent_snapshot_has_signature", AutoCreateRefTerm = "Bytes"))
	static bool HasSignature(const TArray<uint8>& Bytes);

	/** The bytes that a snapshot carries under a name, or Status.NotFound. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Snapshot", meta = (DisplayName = "Get Attachment (Detent Snapshot)", Keywords = "detent_snapshot_get_attachment", AutoCreateRefTerm = "Snapshot"))
	static TArray<uint8> GetAttachment(const TArray<uint8>& Snapshot, const FString& Name);

	/** The hashes of the geometry that a snapshot leaves out, which must be at hand to load it. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Snapshot", meta = (DisplayName = "Get Omitted Geometry (Detent Snapshot)", Keywords = "detent_snapshot_get_omitted_geometry", AutoCreateRefTerm = "Snapshot"))
	static TArray<FDetentSha256> GetOmittedGeometry(const TArray<uint8>& Snapshot);
};

/** The nodes of the category Detent|Keys. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentKeysNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The instance that a key belongs to, or 0 if this UserData is not from a spawn. */
	UFUNCTION(BlueprintPure, Category = "Detent|Keys", meta = (DisplayName = "Get Instance (Detent Keys)", Keywords = "detent_keys_get_instance"))
	static int64 GetInstance(int64 Key);

	/** The number of the prefab that a key comes from. For any other UserData it fails with Status.NotFound. */
	UFUNCTION(BlueprintPure, Category = "Detent|Keys", meta = (DisplayName = "Get Prefab Number (Detent Keys)", Keywords = "detent_keys_get_prefab_number"))
	static int32 GetPrefabNumber(int64 Key);
};
