// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#include "Generated/DetentObjectNodes.h"

#include "Blueprint/DetentNodeCall.h"

FDetentSettings UDetentSettingsNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Settings)"));
	DetentSettings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_settings_default(&Out, sizeof Out));
	return bSucceeded ? FDetentSettings(Out) : FDetentSettings();
}

FString UDetentWarningsNodes::Describe(int32 Warnings)
{
	FDetentNodeCall Call(TEXT("Describe (Detent Warnings)"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_warnings_describe(static_cast<DetentWarnings>(Warnings), Out, Capacity, Count);
	});
}

FDetentShape UDetentShapeNodes::CreateSphere(const UObject* WorldContextObject, FDetentFix128 Radius)
{
	FDetentNodeCall Call(TEXT("Create Sphere (Detent Shape)"), WorldContextObject);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_sphere(Radius.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateCapsule(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 Radius)
{
	FDetentNodeCall Call(TEXT("Create Capsule (Detent Shape)"), WorldContextObject);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_capsule(HalfHeight.ToNative(), Radius.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateBox(const UObject* WorldContextObject, const FDetentVec3& HalfExtents)
{
	FDetentNodeCall Call(TEXT("Create Box (Detent Shape)"), WorldContextObject);
	const DetentVec3 NativeHalfExtents = HalfExtents.ToNative();
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_box(&NativeHalfExtents, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreatePlane(const UObject* WorldContextObject, const FDetentVec3& Normal)
{
	FDetentNodeCall Call(TEXT("Create Plane (Detent Shape)"), WorldContextObject);
	const DetentVec3 NativeNormal = Normal.ToNative();
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_plane(&NativeNormal, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateTaperedCapsule(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 BottomRadius, FDetentFix128 TopRadius)
{
	FDetentNodeCall Call(TEXT("Create Tapered Capsule (Detent Shape)"), WorldContextObject);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_tapered_capsule(HalfHeight.ToNative(), BottomRadius.ToNative(), TopRadius.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateCylinder(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 Radius)
{
	FDetentNodeCall Call(TEXT("Create Cylinder (Detent Shape)"), WorldContextObject);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_cylinder(HalfHeight.ToNative(), Radius.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateTaperedCylinder(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 BottomRadius, FDetentFix128 TopRadius)
{
	FDetentNodeCall Call(TEXT("Create Tapered Cylinder (Detent Shape)"), WorldContextObject);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_tapered_cylinder(HalfHeight.ToNative(), BottomRadius.ToNative(), TopRadius.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateCone(const UObject* WorldContextObject, FDetentFix128 HalfHeight, FDetentFix128 Radius)
{
	FDetentNodeCall Call(TEXT("Create Cone (Detent Shape)"), WorldContextObject);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_cone(HalfHeight.ToNative(), Radius.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateEllipsoid(const UObject* WorldContextObject, const FDetentVec3& Radii)
{
	FDetentNodeCall Call(TEXT("Create Ellipsoid (Detent Shape)"), WorldContextObject);
	const DetentVec3 NativeRadii = Radii.ToNative();
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_ellipsoid(&NativeRadii, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateWedge(const UObject* WorldContextObject, const FDetentVec3& HalfExtents)
{
	FDetentNodeCall Call(TEXT("Create Wedge (Detent Shape)"), WorldContextObject);
	const DetentVec3 NativeHalfExtents = HalfExtents.ToNative();
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_wedge(&NativeHalfExtents, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateTorus(const UObject* WorldContextObject, FDetentFix128 MajorRadius, FDetentFix128 MinorRadius)
{
	FDetentNodeCall Call(TEXT("Create Torus (Detent Shape)"), WorldContextObject);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_torus(MajorRadius.ToNative(), MinorRadius.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

bool UDetentShapeNodes::Destroy(const UObject* WorldContextObject, FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Shape)"), WorldContextObject);
	Call.Disown(Shape.Bits);
	return Call.IsSound() && Call.Accept(detent_shape_destroy(Shape.ToNative()));
}

bool UDetentShapeNodes::IsValid(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Shape)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_is_valid(Shape.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentShape UDetentShapeNodes::CreateMesh(const UObject* WorldContextObject, const TArray<FDetentVec3>& Vertices, const TArray<FDetentTriangle>& Triangles)
{
	FDetentNodeCall Call(TEXT("Create Mesh (Detent Shape)"), WorldContextObject);
	const auto NativeVertices = DetentArrayToNative<DetentVec3>(Vertices);
	Call.CheckEach(Triangles, TEXT("Triangles"));
	const auto NativeTriangles = DetentArrayToNative<DetentTriangle>(Triangles);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_mesh(NativeVertices.GetData(), static_cast<size_t>(NativeVertices.Num()), NativeTriangles.GetData(), static_cast<size_t>(NativeTriangles.Num()), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateMeshWithMaterials(const UObject* WorldContextObject, const TArray<FDetentVec3>& Vertices, const TArray<FDetentTriangle>& Triangles, const TArray<int32>& Materials)
{
	FDetentNodeCall Call(TEXT("Create Mesh With Materials (Detent Shape)"), WorldContextObject);
	const auto NativeVertices = DetentArrayToNative<DetentVec3>(Vertices);
	Call.CheckEach(Triangles, TEXT("Triangles"));
	const auto NativeTriangles = DetentArrayToNative<DetentTriangle>(Triangles);
	Call.CheckEach(Materials, TEXT("Materials"));
	const auto NativeMaterials = DetentArrayToNative<uint32_t>(Materials);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_mesh_with_materials(NativeVertices.GetData(), static_cast<size_t>(NativeVertices.Num()), NativeTriangles.GetData(), static_cast<size_t>(NativeTriangles.Num()), NativeMaterials.GetData(), static_cast<size_t>(NativeMaterials.Num()), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateHull(const UObject* WorldContextObject, const TArray<FDetentVec3>& Points)
{
	FDetentNodeCall Call(TEXT("Create Hull (Detent Shape)"), WorldContextObject);
	const auto NativePoints = DetentArrayToNative<DetentVec3>(Points);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_hull(NativePoints.GetData(), static_cast<size_t>(NativePoints.Num()), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateHeightField(const UObject* WorldContextObject, int32 Columns, int32 Rows, const TArray<FDetentFix128>& Heights, FDetentFix128 SpacingX, FDetentFix128 SpacingZ)
{
	FDetentNodeCall Call(TEXT("Create Height Field (Detent Shape)"), WorldContextObject);
	Call.CheckCount(Columns, TEXT("Columns"));
	Call.CheckCount(Rows, TEXT("Rows"));
	const auto NativeHeights = DetentArrayToNative<DetentFix128>(Heights);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_height_field(static_cast<uint32_t>(Columns), static_cast<uint32_t>(Rows), NativeHeights.GetData(), static_cast<size_t>(NativeHeights.Num()), SpacingX.ToNative(), SpacingZ.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateHeightFieldWithCells(const UObject* WorldContextObject, int32 Columns, int32 Rows, const TArray<FDetentFix128>& Heights, FDetentFix128 SpacingX, FDetentFix128 SpacingZ, const TArray<uint8>& Holes, const TArray<int32>& Materials)
{
	FDetentNodeCall Call(TEXT("Create Height Field With Cells (Detent Shape)"), WorldContextObject);
	Call.CheckCount(Columns, TEXT("Columns"));
	Call.CheckCount(Rows, TEXT("Rows"));
	const auto NativeHeights = DetentArrayToNative<DetentFix128>(Heights);
	Call.CheckEach(Materials, TEXT("Materials"));
	const auto NativeMaterials = DetentArrayToNative<uint32_t>(Materials);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_height_field_with_cells(static_cast<uint32_t>(Columns), static_cast<uint32_t>(Rows), NativeHeights.GetData(), static_cast<size_t>(NativeHeights.Num()), SpacingX.ToNative(), SpacingZ.ToNative(), Holes.GetData(), static_cast<size_t>(Holes.Num()), NativeMaterials.GetData(), static_cast<size_t>(NativeMaterials.Num()), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

FDetentShape UDetentShapeNodes::CreateScaled(const UObject* WorldContextObject, FDetentShape Shape, const FDetentVec3& Scale)
{
	FDetentNodeCall Call(TEXT("Create Scaled (Detent Shape)"), WorldContextObject);
	const DetentVec3 NativeScale = Scale.ToNative();
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_shape_create_scaled(Shape.ToNative(), &NativeScale, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

EDetentShapeType UDetentShapeNodes::GetType(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Type (Detent Shape)"));
	DetentShapeType Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_type(Shape.ToNative(), &Out));
	return bSucceeded ? DetentEnumFromNative<EDetentShapeType>(Out) : EDetentShapeType::Sphere;
}

FDetentFix128 UDetentShapeNodes::GetVolume(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Volume (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_volume(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentBounds UDetentShapeNodes::GetLocalBounds(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Local Bounds (Detent Shape)"));
	DetentBounds Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_local_bounds(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentBounds(Out) : FDetentBounds();
}

FDetentFix128 UDetentShapeNodes::GetRadius(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Radius (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_radius(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentShapeNodes::GetHalfHeight(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Half Height (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_half_height(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentShapeNodes::GetBottomRadius(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Bottom Radius (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_bottom_radius(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentShapeNodes::GetTopRadius(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Top Radius (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_top_radius(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentVec3 UDetentShapeNodes::GetHalfExtents(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Half Extents (Detent Shape)"));
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_half_extents(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentShapeNodes::GetRadii(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Radii (Detent Shape)"));
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_radii(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentFix128 UDetentShapeNodes::GetMajorRadius(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Major Radius (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_major_radius(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentShapeNodes::GetMinorRadius(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Minor Radius (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_minor_radius(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentVec3 UDetentShapeNodes::GetNormal(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Normal (Detent Shape)"));
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_normal(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

TArray<FDetentVec3> UDetentShapeNodes::GetVertices(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Vertices (Detent Shape)"));
	return Call.ReadList<FDetentVec3, DetentVec3>(0, [&](DetentVec3* Out, size_t Capacity, size_t* Count) {
		return detent_shape_get_vertices(Shape.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentTriangle> UDetentShapeNodes::GetTriangles(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Triangles (Detent Shape)"));
	return Call.ReadList<FDetentTriangle, DetentTriangle>(0, [&](DetentTriangle* Out, size_t Capacity, size_t* Count) {
		return detent_shape_get_triangles(Shape.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<int32> UDetentShapeNodes::GetFaceSizes(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Face Sizes (Detent Shape)"));
	return Call.ReadList<int32, uint32_t>(0, [&](uint32_t* Out, size_t Capacity, size_t* Count) {
		return detent_shape_get_face_sizes(Shape.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<int32> UDetentShapeNodes::GetFaceCorners(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Face Corners (Detent Shape)"));
	return Call.ReadList<int32, uint32_t>(0, [&](uint32_t* Out, size_t Capacity, size_t* Count) {
		return detent_shape_get_face_corners(Shape.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<int32> UDetentShapeNodes::GetMaterials(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Materials (Detent Shape)"));
	return Call.ReadList<int32, uint32_t>(0, [&](uint32_t* Out, size_t Capacity, size_t* Count) {
		return detent_shape_get_materials(Shape.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentShapeNodes::IsWatertight(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Is Watertight (Detent Shape)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_is_watertight(Shape.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentSha256 UDetentShapeNodes::GetMeshHash(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Mesh Hash (Detent Shape)"));
	DetentSha256 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_mesh_hash(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentSha256(Out) : FDetentSha256();
}

int32 UDetentShapeNodes::GetColumns(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Columns (Detent Shape)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_columns(Shape.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int32 UDetentShapeNodes::GetRows(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Rows (Detent Shape)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_rows(Shape.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentFix128 UDetentShapeNodes::GetSpacingX(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Spacing X (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_spacing_x(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentShapeNodes::GetSpacingZ(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Spacing Z (Detent Shape)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_get_spacing_z(Shape.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

TArray<FDetentFix128> UDetentShapeNodes::GetHeights(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Heights (Detent Shape)"));
	return Call.ReadList<FDetentFix128, DetentFix128>(0, [&](DetentFix128* Out, size_t Capacity, size_t* Count) {
		return detent_shape_get_heights(Shape.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<uint8> UDetentShapeNodes::GetHoles(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Holes (Detent Shape)"));
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_shape_get_holes(Shape.ToNative(), Out, Capacity, Count);
	});
}

bool UDetentShapeNodes::GetTimeOfImpact(FDetentShape Shape, const FDetentShapeMotion& Motion, FDetentShape Other, const FDetentShapeMotion& OtherMotion, FDetentFix128 MaxTime, FDetentImpact& Found)
{
	FDetentNodeCall Call(TEXT("Get Time Of Impact (Detent Shape)"));
	const DetentShapeMotion NativeMotion = Motion.ToNative();
	const DetentShapeMotion NativeOtherMotion = OtherMotion.ToNative();
	DetentImpact Out{};
	DetentBool bOutFound = 0;
	Found = FDetentImpact();
	if (Call.IsSound() && Call.Accept(detent_shape_get_time_of_impact(Shape.ToNative(), &NativeMotion, Other.ToNative(), &NativeOtherMotion, MaxTime.ToNative(), &Out, sizeof Out, &bOutFound)))
	{
		Found = bOutFound != 0 ? FDetentImpact(Out) : FDetentImpact();
		return bOutFound != 0;
	}
	return false;
}

TArray<FDetentDebugLine> UDetentShapeNodes::GetDebugLines(FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Get Debug Lines (Detent Shape)"));
	return Call.ReadList<FDetentDebugLine, DetentDebugLine>(0, [&](DetentDebugLine* Out, size_t Capacity, size_t* Count) {
		return detent_shape_get_debug_lines(Shape.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentShapeNodes::Equal(const FDetentShape& Left, const FDetentShape& Right)
{
	return Left == Right;
}

bool UDetentShapeNodes::NotEqual(const FDetentShape& Left, const FDetentShape& Right)
{
	return Left != Right;
}

FDetentBodyDef UDetentBodyDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Body Def)"));
	DetentBodyDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentBodyDef(Out) : FDetentBodyDef();
}

FDetentColliderDef UDetentColliderDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Collider Def)"));
	DetentColliderDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentColliderDef(Out) : FDetentColliderDef();
}

FDetentMaterial UDetentMaterialNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Material)"));
	DetentMaterial Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_material_default(&Out, sizeof Out));
	return bSucceeded ? FDetentMaterial(Out) : FDetentMaterial();
}

FDetentMaterialPair UDetentMaterialPairNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Material Pair)"));
	DetentMaterialPair Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_material_pair_default(&Out, sizeof Out));
	return bSucceeded ? FDetentMaterialPair(Out) : FDetentMaterialPair();
}

FDetentFieldDef UDetentFieldDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Field Def)"));
	DetentFieldDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_field_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentFieldDef(Out) : FDetentFieldDef();
}

FDetentSpring UDetentSpringNodes::FromStiffness(FDetentFix128 Stiffness, FDetentFix128 Damping)
{
	FDetentNodeCall Call(TEXT("From Stiffness (Detent Spring)"));
	DetentSpring Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_spring_from_stiffness(Stiffness.ToNative(), Damping.ToNative(), &Out));
	return bSucceeded ? FDetentSpring(Out) : FDetentSpring();
}

FDetentSpring UDetentSpringNodes::FromFrequency(FDetentFix128 Hertz, FDetentFix128 DampingRatio)
{
	FDetentNodeCall Call(TEXT("From Frequency (Detent Spring)"));
	DetentSpring Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_spring_from_frequency(Hertz.ToNative(), DampingRatio.ToNative(), &Out));
	return bSucceeded ? FDetentSpring(Out) : FDetentSpring();
}

FDetentJointLimits UDetentJointLimitsNodes::Hard(FDetentFix128 Low, FDetentFix128 High)
{
	FDetentNodeCall Call(TEXT("Hard (Detent Joint Limits)"));
	DetentJointLimits Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_limits_hard(Low.ToNative(), High.ToNative(), &Out));
	return bSucceeded ? FDetentJointLimits(Out) : FDetentJointLimits();
}

FDetentJointLimits UDetentJointLimitsNodes::Soft(FDetentFix128 Low, FDetentFix128 High, const FDetentSpring& Spring)
{
	FDetentNodeCall Call(TEXT("Soft (Detent Joint Limits)"));
	const DetentSpring NativeSpring = Spring.ToNative();
	DetentJointLimits Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_limits_soft(Low.ToNative(), High.ToNative(), &NativeSpring, &Out));
	return bSucceeded ? FDetentJointLimits(Out) : FDetentJointLimits();
}

FDetentSwingLimits UDetentSwingLimitsNodes::Hard(FDetentFix128 AngleY, FDetentFix128 AngleZ)
{
	FDetentNodeCall Call(TEXT("Hard (Detent Swing Limits)"));
	DetentSwingLimits Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_swing_limits_hard(AngleY.ToNative(), AngleZ.ToNative(), &Out));
	return bSucceeded ? FDetentSwingLimits(Out) : FDetentSwingLimits();
}

FDetentSwingLimits UDetentSwingLimitsNodes::Soft(FDetentFix128 AngleY, FDetentFix128 AngleZ, const FDetentSpring& Spring)
{
	FDetentNodeCall Call(TEXT("Soft (Detent Swing Limits)"));
	const DetentSpring NativeSpring = Spring.ToNative();
	DetentSwingLimits Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_swing_limits_soft(AngleY.ToNative(), AngleZ.ToNative(), &NativeSpring, &Out));
	return bSucceeded ? FDetentSwingLimits(Out) : FDetentSwingLimits();
}

FDetentMotor UDetentMotorNodes::Off()
{
	FDetentNodeCall Call(TEXT("Off (Detent Motor)"));
	DetentMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_motor_off(&Out));
	return bSucceeded ? FDetentMotor(Out) : FDetentMotor();
}

FDetentMotor UDetentMotorNodes::FromForce(FDetentFix128 Force)
{
	FDetentNodeCall Call(TEXT("From Force (Detent Motor)"));
	DetentMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_motor_from_force(Force.ToNative(), &Out));
	return bSucceeded ? FDetentMotor(Out) : FDetentMotor();
}

FDetentMotor UDetentMotorNodes::FromVelocity(FDetentFix128 Velocity, FDetentFix128 MaxForce)
{
	FDetentNodeCall Call(TEXT("From Velocity (Detent Motor)"));
	DetentMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_motor_from_velocity(Velocity.ToNative(), MaxForce.ToNative(), &Out));
	return bSucceeded ? FDetentMotor(Out) : FDetentMotor();
}

FDetentMotor UDetentMotorNodes::FromPosition(FDetentFix128 Position, const FDetentSpring& Spring, FDetentFix128 MaxForce)
{
	FDetentNodeCall Call(TEXT("From Position (Detent Motor)"));
	const DetentSpring NativeSpring = Spring.ToNative();
	DetentMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_motor_from_position(Position.ToNative(), &NativeSpring, MaxForce.ToNative(), &Out));
	return bSucceeded ? FDetentMotor(Out) : FDetentMotor();
}

FDetentRotationMotor UDetentRotationMotorNodes::Off()
{
	FDetentNodeCall Call(TEXT("Off (Detent Rotation Motor)"));
	DetentRotationMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_rotation_motor_off(&Out));
	return bSucceeded ? FDetentRotationMotor(Out) : FDetentRotationMotor();
}

FDetentRotationMotor UDetentRotationMotorNodes::FromTorque(const FDetentVec3& Torque)
{
	FDetentNodeCall Call(TEXT("From Torque (Detent Rotation Motor)"));
	const DetentVec3 NativeTorque = Torque.ToNative();
	DetentRotationMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_rotation_motor_from_torque(&NativeTorque, &Out));
	return bSucceeded ? FDetentRotationMotor(Out) : FDetentRotationMotor();
}

FDetentRotationMotor UDetentRotationMotorNodes::FromVelocity(const FDetentVec3& Velocity, FDetentFix128 MaxTorque)
{
	FDetentNodeCall Call(TEXT("From Velocity (Detent Rotation Motor)"));
	const DetentVec3 NativeVelocity = Velocity.ToNative();
	DetentRotationMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_rotation_motor_from_velocity(&NativeVelocity, MaxTorque.ToNative(), &Out));
	return bSucceeded ? FDetentRotationMotor(Out) : FDetentRotationMotor();
}

FDetentRotationMotor UDetentRotationMotorNodes::FromRotation(const FDetentQuat& Rotation, const FDetentSpring& Spring, FDetentFix128 MaxTorque)
{
	FDetentNodeCall Call(TEXT("From Rotation (Detent Rotation Motor)"));
	const DetentQuat NativeRotation = Rotation.ToNative();
	const DetentSpring NativeSpring = Spring.ToNative();
	DetentRotationMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_rotation_motor_from_rotation(&NativeRotation, &NativeSpring, MaxTorque.ToNative(), &Out));
	return bSucceeded ? FDetentRotationMotor(Out) : FDetentRotationMotor();
}

FDetentJointAxis UDetentJointAxisNodes::Free()
{
	FDetentNodeCall Call(TEXT("Free (Detent Joint Axis)"));
	DetentJointAxis Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_axis_free(&Out));
	return bSucceeded ? FDetentJointAxis(Out) : FDetentJointAxis();
}

FDetentJointAxis UDetentJointAxisNodes::Locked()
{
	FDetentNodeCall Call(TEXT("Locked (Detent Joint Axis)"));
	DetentJointAxis Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_axis_locked(&Out));
	return bSucceeded ? FDetentJointAxis(Out) : FDetentJointAxis();
}

FDetentJointAxis UDetentJointAxisNodes::Limited(FDetentFix128 Low, FDetentFix128 High)
{
	FDetentNodeCall Call(TEXT("Limited (Detent Joint Axis)"));
	DetentJointAxis Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_axis_limited(Low.ToNative(), High.ToNative(), &Out));
	return bSucceeded ? FDetentJointAxis(Out) : FDetentJointAxis();
}

FDetentJointAxis UDetentJointAxisNodes::Driven(const FDetentMotor& Motor)
{
	FDetentNodeCall Call(TEXT("Driven (Detent Joint Axis)"));
	const DetentMotor NativeMotor = Motor.ToNative();
	DetentJointAxis Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_axis_driven(&NativeMotor, &Out));
	return bSucceeded ? FDetentJointAxis(Out) : FDetentJointAxis();
}

FDetentJointDef UDetentJointDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Joint Def)"));
	DetentJointDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentJointDef(Out) : FDetentJointDef();
}

FDetentJointDef UDetentJointDefNodes::FromType(EDetentJointType JointType)
{
	FDetentNodeCall Call(TEXT("From Type (Detent Joint Def)"));
	DetentJointDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_def_from_type(static_cast<DetentJointType>(JointType), &Out, sizeof Out));
	return bSucceeded ? FDetentJointDef(Out) : FDetentJointDef();
}

FDetentCharacterDef UDetentCharacterDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Character Def)"));
	DetentCharacterDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentCharacterDef(Out) : FDetentCharacterDef();
}

FDetentCharacterInput UDetentCharacterInputNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Character Input)"));
	DetentCharacterInput Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_input_default(&Out, sizeof Out));
	return bSucceeded ? FDetentCharacterInput(Out) : FDetentCharacterInput();
}

FDetentWheelDef UDetentWheelDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Wheel Def)"));
	DetentWheelDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_wheel_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentWheelDef(Out) : FDetentWheelDef();
}

FDetentAxleDef UDetentAxleDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Axle Def)"));
	DetentAxleDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_axle_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentAxleDef(Out) : FDetentAxleDef();
}

FDetentVehicleDef UDetentVehicleDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Vehicle Def)"));
	DetentVehicleDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentVehicleDef(Out) : FDetentVehicleDef();
}

FDetentVehicleInput UDetentVehicleInputNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Vehicle Input)"));
	DetentVehicleInput Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_input_default(&Out, sizeof Out));
	return bSucceeded ? FDetentVehicleInput(Out) : FDetentVehicleInput();
}

FDetentMuscle UDetentMuscleNodes::FromStiffness(FDetentFix128 Stiffness, FDetentFix128 Damping, FDetentFix128 MaxTorque, FDetentFix128 Friction)
{
	FDetentNodeCall Call(TEXT("From Stiffness (Detent Muscle)"));
	DetentMuscle Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_muscle_from_stiffness(Stiffness.ToNative(), Damping.ToNative(), MaxTorque.ToNative(), Friction.ToNative(), &Out));
	return bSucceeded ? FDetentMuscle(Out) : FDetentMuscle();
}

FDetentBoneDef UDetentBoneDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Bone Def)"));
	DetentBoneDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_bone_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentBoneDef(Out) : FDetentBoneDef();
}

FDetentSkeleton UDetentSkeletonNodes::Create(const UObject* WorldContextObject)
{
	FDetentNodeCall Call(TEXT("Create (Detent Skeleton)"), WorldContextObject);
	DetentSkeleton Out{};
	if (Call.IsSound() && Call.Accept(detent_skeleton_create(&Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_skeleton_destroy({Bits}); });
		return FDetentSkeleton(Out);
	}
	return FDetentSkeleton();
}

FDetentSkeleton UDetentSkeletonNodes::CreateHumanoid(const UObject* WorldContextObject, FDetentFix128 Height, FDetentFix128 Mass)
{
	FDetentNodeCall Call(TEXT("Create Humanoid (Detent Skeleton)"), WorldContextObject);
	DetentSkeleton Out{};
	if (Call.IsSound() && Call.Accept(detent_skeleton_create_humanoid(Height.ToNative(), Mass.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_skeleton_destroy({Bits}); });
		return FDetentSkeleton(Out);
	}
	return FDetentSkeleton();
}

bool UDetentSkeletonNodes::Destroy(const UObject* WorldContextObject, FDetentSkeleton Skeleton)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Skeleton)"), WorldContextObject);
	Call.Disown(Skeleton.Bits);
	return Call.IsSound() && Call.Accept(detent_skeleton_destroy(Skeleton.ToNative()));
}

bool UDetentSkeletonNodes::IsValid(FDetentSkeleton Skeleton)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Skeleton)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_skeleton_is_valid(Skeleton.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

int32 UDetentSkeletonNodes::AddBone(FDetentSkeleton Skeleton, const FDetentBoneDef& Def, FDetentShape Shape, const FDetentColliderDef& ColliderDef)
{
	FDetentNodeCall Call(TEXT("Add Bone (Detent Skeleton)"));
	Def.CheckRanges(Call, TEXT("Def"));
	const DetentBoneDef NativeDef = Def.ToNative();
	ColliderDef.CheckRanges(Call, TEXT("ColliderDef"));
	const DetentColliderDef NativeColliderDef = ColliderDef.ToNative();
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_skeleton_add_bone(Skeleton.ToNative(), &NativeDef, Shape.ToNative(), &NativeColliderDef, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int32 UDetentSkeletonNodes::GetBoneCount(FDetentSkeleton Skeleton)
{
	FDetentNodeCall Call(TEXT("Get Bone Count (Detent Skeleton)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_skeleton_get_bone_count(Skeleton.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentBoneDef UDetentSkeletonNodes::GetBoneDef(FDetentSkeleton Skeleton, int32 Bone)
{
	FDetentNodeCall Call(TEXT("Get Bone Def (Detent Skeleton)"));
	Call.CheckCount(Bone, TEXT("Bone"));
	DetentBoneDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_skeleton_get_bone_def(Skeleton.ToNative(), static_cast<uint32_t>(Bone), &Out, sizeof Out));
	return bSucceeded ? FDetentBoneDef(Out) : FDetentBoneDef();
}

bool UDetentSkeletonNodes::SetBoneDef(FDetentSkeleton Skeleton, int32 Bone, const FDetentBoneDef& Def)
{
	FDetentNodeCall Call(TEXT("Set Bone Def (Detent Skeleton)"));
	Call.CheckCount(Bone, TEXT("Bone"));
	Def.CheckRanges(Call, TEXT("Def"));
	const DetentBoneDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_skeleton_set_bone_def(Skeleton.ToNative(), static_cast<uint32_t>(Bone), &NativeDef));
}

FDetentColliderDef UDetentSkeletonNodes::GetBoneColliderDef(FDetentSkeleton Skeleton, int32 Bone)
{
	FDetentNodeCall Call(TEXT("Get Bone Collider Def (Detent Skeleton)"));
	Call.CheckCount(Bone, TEXT("Bone"));
	DetentColliderDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_skeleton_get_bone_collider_def(Skeleton.ToNative(), static_cast<uint32_t>(Bone), &Out, sizeof Out));
	return bSucceeded ? FDetentColliderDef(Out) : FDetentColliderDef();
}

FDetentShape UDetentSkeletonNodes::CopyBoneShape(const UObject* WorldContextObject, FDetentSkeleton Skeleton, int32 Bone)
{
	FDetentNodeCall Call(TEXT("Copy Bone Shape (Detent Skeleton)"), WorldContextObject);
	Call.CheckCount(Bone, TEXT("Bone"));
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_skeleton_copy_bone_shape(Skeleton.ToNative(), static_cast<uint32_t>(Bone), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

bool UDetentSkeletonNodes::SetBoneCollider(FDetentSkeleton Skeleton, int32 Bone, FDetentShape Shape, const FDetentColliderDef& Def)
{
	FDetentNodeCall Call(TEXT("Set Bone Collider (Detent Skeleton)"));
	Call.CheckCount(Bone, TEXT("Bone"));
	Def.CheckRanges(Call, TEXT("Def"));
	const DetentColliderDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_skeleton_set_bone_collider(Skeleton.ToNative(), static_cast<uint32_t>(Bone), Shape.ToNative(), &NativeDef));
}

TArray<FDetentPose> UDetentSkeletonNodes::BlendPoses(const TArray<FDetentPose>& From, const TArray<FDetentPose>& To, FDetentFix128 Fraction)
{
	FDetentNodeCall Call(TEXT("Blend Poses (Detent Skeleton)"));
	const auto NativeFrom = DetentArrayToNative<DetentPose>(From);
	const auto NativeTo = DetentArrayToNative<DetentPose>(To);
	return Call.ReadList<FDetentPose, DetentPose>(From.Num(), [&](DetentPose* Out, size_t Capacity, size_t* Count) {
		return detent_skeleton_blend_poses(NativeFrom.GetData(), static_cast<size_t>(NativeFrom.Num()), NativeTo.GetData(), static_cast<size_t>(NativeTo.Num()), Fraction.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentSkeletonNodes::Equal(const FDetentSkeleton& Left, const FDetentSkeleton& Right)
{
	return Left == Right;
}

bool UDetentSkeletonNodes::NotEqual(const FDetentSkeleton& Left, const FDetentSkeleton& Right)
{
	return Left != Right;
}

FDetentRagdollDef UDetentRagdollDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Ragdoll Def)"));
	DetentRagdollDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentRagdollDef(Out) : FDetentRagdollDef();
}

FDetentRagdollDrive UDetentRagdollDriveNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Ragdoll Drive)"));
	DetentRagdollDrive Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_drive_default(&Out, sizeof Out));
	return bSucceeded ? FDetentRagdollDrive(Out) : FDetentRagdollDrive();
}

FDetentClipDef UDetentClipDefNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Clip Def)"));
	DetentClipDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_clip_def_default(&Out, sizeof Out));
	return bSucceeded ? FDetentClipDef(Out) : FDetentClipDef();
}

FDetentClipLayer UDetentClipLayerNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Clip Layer)"));
	DetentClipLayer Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_clip_layer_default(&Out, sizeof Out));
	return bSucceeded ? FDetentClipLayer(Out) : FDetentClipLayer();
}

FDetentIkGoal UDetentIkGoalNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Ik Goal)"));
	DetentIkGoal Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ik_goal_default(&Out, sizeof Out));
	return bSucceeded ? FDetentIkGoal(Out) : FDetentIkGoal();
}

FDetentRay UDetentRayNodes::FromDirection(const FDetentVec3& Origin, const FDetentVec3& Direction)
{
	FDetentNodeCall Call(TEXT("From Direction (Detent Ray)"));
	const DetentVec3 NativeOrigin = Origin.ToNative();
	const DetentVec3 NativeDirection = Direction.ToNative();
	DetentRay Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ray_from_direction(&NativeOrigin, &NativeDirection, &Out));
	return bSucceeded ? FDetentRay(Out) : FDetentRay();
}

FDetentRay UDetentRayNodes::Between(const FDetentVec3& From, const FDetentVec3& To)
{
	FDetentNodeCall Call(TEXT("Between (Detent Ray)"));
	const DetentVec3 NativeFrom = From.ToNative();
	const DetentVec3 NativeTo = To.ToNative();
	DetentRay Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ray_between(&NativeFrom, &NativeTo, &Out));
	return bSucceeded ? FDetentRay(Out) : FDetentRay();
}

FDetentQueryFilter UDetentQueryFilterNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Query Filter)"));
	DetentQueryFilter Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_query_filter_default(&Out, sizeof Out));
	return bSucceeded ? FDetentQueryFilter(Out) : FDetentQueryFilter();
}

FDetentShapeMotion UDetentShapeMotionNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Shape Motion)"));
	DetentShapeMotion Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_shape_motion_default(&Out, sizeof Out));
	return bSucceeded ? FDetentShapeMotion(Out) : FDetentShapeMotion();
}

FDetentLidar UDetentLidarNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Lidar)"));
	DetentLidar Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_lidar_default(&Out, sizeof Out));
	return bSucceeded ? FDetentLidar(Out) : FDetentLidar();
}

FDetentLidar UDetentLidarNodes::Fan(int32 Columns, FDetentFix128 Angle)
{
	FDetentNodeCall Call(TEXT("Fan (Detent Lidar)"));
	Call.CheckCount(Columns, TEXT("Columns"));
	DetentLidar Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_lidar_fan(static_cast<uint32_t>(Columns), Angle.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentLidar(Out) : FDetentLidar();
}

FDetentLidar UDetentLidarNodes::Ring(int32 Columns)
{
	FDetentNodeCall Call(TEXT("Ring (Detent Lidar)"));
	Call.CheckCount(Columns, TEXT("Columns"));
	DetentLidar Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_lidar_ring(static_cast<uint32_t>(Columns), &Out, sizeof Out));
	return bSucceeded ? FDetentLidar(Out) : FDetentLidar();
}

int32 UDetentLidarNodes::GetCount(const FDetentLidar& Lidar)
{
	FDetentNodeCall Call(TEXT("Get Count (Detent Lidar)"));
	Lidar.CheckRanges(Call, TEXT("Lidar"));
	const DetentLidar NativeLidar = Lidar.ToNative();
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_lidar_get_count(&NativeLidar, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentCheckpoint UDetentCheckpointNodes::Copy(const UObject* WorldContextObject, FDetentCheckpoint Checkpoint)
{
	FDetentNodeCall Call(TEXT("Copy (Detent Checkpoint)"), WorldContextObject);
	DetentCheckpoint Out{};
	if (Call.IsSound() && Call.Accept(detent_checkpoint_copy(Checkpoint.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_checkpoint_destroy({Bits}); });
		return FDetentCheckpoint(Out);
	}
	return FDetentCheckpoint();
}

bool UDetentCheckpointNodes::Destroy(const UObject* WorldContextObject, FDetentCheckpoint Checkpoint)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Checkpoint)"), WorldContextObject);
	Call.Disown(Checkpoint.Bits);
	return Call.IsSound() && Call.Accept(detent_checkpoint_destroy(Checkpoint.ToNative()));
}

bool UDetentCheckpointNodes::IsValid(FDetentCheckpoint Checkpoint)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Checkpoint)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_checkpoint_is_valid(Checkpoint.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

int64 UDetentCheckpointNodes::GetTick(FDetentCheckpoint Checkpoint)
{
	FDetentNodeCall Call(TEXT("Get Tick (Detent Checkpoint)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_checkpoint_get_tick(Checkpoint.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

int64 UDetentCheckpointNodes::GetChecksum(FDetentCheckpoint Checkpoint)
{
	FDetentNodeCall Call(TEXT("Get Checksum (Detent Checkpoint)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_checkpoint_get_checksum(Checkpoint.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentCheckpointNodes::Equal(const FDetentCheckpoint& Left, const FDetentCheckpoint& Right)
{
	return Left == Right;
}

bool UDetentCheckpointNodes::NotEqual(const FDetentCheckpoint& Left, const FDetentCheckpoint& Right)
{
	return Left != Right;
}

FDetentAttachments UDetentAttachmentsNodes::Create(const UObject* WorldContextObject)
{
	FDetentNodeCall Call(TEXT("Create (Detent Attachments)"), WorldContextObject);
	DetentAttachments Out{};
	if (Call.IsSound() && Call.Accept(detent_attachments_create(&Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_attachments_destroy({Bits}); });
		return FDetentAttachments(Out);
	}
	return FDetentAttachments();
}

bool UDetentAttachmentsNodes::Destroy(const UObject* WorldContextObject, FDetentAttachments Attachments)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Attachments)"), WorldContextObject);
	Call.Disown(Attachments.Bits);
	return Call.IsSound() && Call.Accept(detent_attachments_destroy(Attachments.ToNative()));
}

bool UDetentAttachmentsNodes::IsValid(FDetentAttachments Attachments)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Attachments)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_attachments_is_valid(Attachments.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentAttachmentsNodes::Set(FDetentAttachments Attachments, const FString& Name, const TArray<uint8>& Bytes)
{
	FDetentNodeCall Call(TEXT("Set (Detent Attachments)"));
	return Call.IsSound() && Call.Accept(detent_attachments_set(Attachments.ToNative(), TCHAR_TO_UTF8(*Name), Bytes.GetData(), static_cast<size_t>(Bytes.Num())));
}

bool UDetentAttachmentsNodes::Equal(const FDetentAttachments& Left, const FDetentAttachments& Right)
{
	return Left == Right;
}

bool UDetentAttachmentsNodes::NotEqual(const FDetentAttachments& Left, const FDetentAttachments& Right)
{
	return Left != Right;
}

FDetentCheckpointRing UDetentCheckpointRingNodes::Create(const UObject* WorldContextObject, int32 Capacity)
{
	FDetentNodeCall Call(TEXT("Create (Detent Checkpoint Ring)"), WorldContextObject);
	Call.CheckCount(Capacity, TEXT("Capacity"));
	DetentCheckpointRing Out{};
	if (Call.IsSound() && Call.Accept(detent_checkpoint_ring_create(static_cast<uint32_t>(Capacity), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_checkpoint_ring_destroy({Bits}); });
		return FDetentCheckpointRing(Out);
	}
	return FDetentCheckpointRing();
}

bool UDetentCheckpointRingNodes::Destroy(const UObject* WorldContextObject, FDetentCheckpointRing Ring)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Checkpoint Ring)"), WorldContextObject);
	Call.Disown(Ring.Bits);
	return Call.IsSound() && Call.Accept(detent_checkpoint_ring_destroy(Ring.ToNative()));
}

bool UDetentCheckpointRingNodes::IsValid(FDetentCheckpointRing Ring)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Checkpoint Ring)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_checkpoint_ring_is_valid(Ring.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentCheckpointRingNodes::Save(const UObject* WorldContextObject, FDetentCheckpointRing Ring, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Save (Detent Checkpoint Ring)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.IsSound() && Call.Accept(detent_checkpoint_ring_save(Ring.ToNative(), NativeWorld));
}

bool UDetentCheckpointRingNodes::Restore(const UObject* WorldContextObject, FDetentCheckpointRing Ring, int64 Tick, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Restore (Detent Checkpoint Ring)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Tick, TEXT("Tick"));
	return Call.IsSound() && Call.Accept(detent_checkpoint_ring_restore(Ring.ToNative(), NativeWorld, static_cast<uint64_t>(Tick)));
}

bool UDetentCheckpointRingNodes::Contains(FDetentCheckpointRing Ring, int64 Tick)
{
	FDetentNodeCall Call(TEXT("Contains (Detent Checkpoint Ring)"));
	Call.CheckCount(Tick, TEXT("Tick"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_checkpoint_ring_contains(Ring.ToNative(), static_cast<uint64_t>(Tick), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<int64> UDetentCheckpointRingNodes::GetTicks(FDetentCheckpointRing Ring)
{
	FDetentNodeCall Call(TEXT("Get Ticks (Detent Checkpoint Ring)"));
	return Call.ReadList<int64, uint64_t>(0, [&](uint64_t* Out, size_t Capacity, size_t* Count) {
		return detent_checkpoint_ring_get_ticks(Ring.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentCheckpointRingNodes::ForgetBefore(FDetentCheckpointRing Ring, int64 Tick)
{
	FDetentNodeCall Call(TEXT("Forget Before (Detent Checkpoint Ring)"));
	Call.CheckCount(Tick, TEXT("Tick"));
	return Call.IsSound() && Call.Accept(detent_checkpoint_ring_forget_before(Ring.ToNative(), static_cast<uint64_t>(Tick)));
}

int32 UDetentCheckpointRingNodes::GetCapacity(FDetentCheckpointRing Ring)
{
	FDetentNodeCall Call(TEXT("Get Capacity (Detent Checkpoint Ring)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_checkpoint_ring_get_capacity(Ring.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

bool UDetentCheckpointRingNodes::Equal(const FDetentCheckpointRing& Left, const FDetentCheckpointRing& Right)
{
	return Left == Right;
}

bool UDetentCheckpointRingNodes::NotEqual(const FDetentCheckpointRing& Left, const FDetentCheckpointRing& Right)
{
	return Left != Right;
}

FDetentGeometryLibrary UDetentGeometryLibraryNodes::Create(const UObject* WorldContextObject)
{
	FDetentNodeCall Call(TEXT("Create (Detent Geometry Library)"), WorldContextObject);
	DetentGeometryLibrary Out{};
	if (Call.IsSound() && Call.Accept(detent_geometry_library_create(&Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_geometry_library_destroy({Bits}); });
		return FDetentGeometryLibrary(Out);
	}
	return FDetentGeometryLibrary();
}

bool UDetentGeometryLibraryNodes::Destroy(const UObject* WorldContextObject, FDetentGeometryLibrary Library)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Geometry Library)"), WorldContextObject);
	Call.Disown(Library.Bits);
	return Call.IsSound() && Call.Accept(detent_geometry_library_destroy(Library.ToNative()));
}

bool UDetentGeometryLibraryNodes::IsValid(FDetentGeometryLibrary Library)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Geometry Library)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_geometry_library_is_valid(Library.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentGeometryLibraryNodes::Insert(FDetentGeometryLibrary Library, FDetentShape Shape)
{
	FDetentNodeCall Call(TEXT("Insert (Detent Geometry Library)"));
	return Call.IsSound() && Call.Accept(detent_geometry_library_insert(Library.ToNative(), Shape.ToNative()));
}

TArray<FDetentSha256> UDetentGeometryLibraryNodes::GetHashes(FDetentGeometryLibrary Library)
{
	FDetentNodeCall Call(TEXT("Get Hashes (Detent Geometry Library)"));
	return Call.ReadList<FDetentSha256, DetentSha256>(0, [&](DetentSha256* Out, size_t Capacity, size_t* Count) {
		return detent_geometry_library_get_hashes(Library.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentGeometryLibraryNodes::Equal(const FDetentGeometryLibrary& Left, const FDetentGeometryLibrary& Right)
{
	return Left == Right;
}

bool UDetentGeometryLibraryNodes::NotEqual(const FDetentGeometryLibrary& Left, const FDetentGeometryLibrary& Right)
{
	return Left != Right;
}

FDetentLoadOptions UDetentLoadOptionsNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Load Options)"));
	DetentLoadOptions Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_load_options_default(&Out, sizeof Out));
	return bSucceeded ? FDetentLoadOptions(Out) : FDetentLoadOptions();
}

FDetentSceneFile UDetentSceneFileNodes::Create(const UObject* WorldContextObject, const TArray<uint8>& Bytes)
{
	FDetentNodeCall Call(TEXT("Create (Detent Scene File)"), WorldContextObject);
	DetentSceneFile Out{};
	if (Call.IsSound() && Call.Accept(detent_scene_file_create(Bytes.GetData(), static_cast<size_t>(Bytes.Num()), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_scene_file_destroy({Bits}); });
		return FDetentSceneFile(Out);
	}
	return FDetentSceneFile();
}

FDetentSceneFile UDetentSceneFileNodes::CreateWith(const UObject* WorldContextObject, const TArray<uint8>& Bytes, const FString& Folder, const FDetentLoadOptions& Options)
{
	FDetentNodeCall Call(TEXT("Create With (Detent Scene File)"), WorldContextObject);
	const DetentLoadOptions NativeOptions = Options.ToNative();
	DetentSceneFile Out{};
	if (Call.IsSound() && Call.Accept(detent_scene_file_create_with(Bytes.GetData(), static_cast<size_t>(Bytes.Num()), TCHAR_TO_UTF8(*Folder), &NativeOptions, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_scene_file_destroy({Bits}); });
		return FDetentSceneFile(Out);
	}
	return FDetentSceneFile();
}

FDetentSceneFile UDetentSceneFileNodes::Open(const UObject* WorldContextObject, const FString& Path)
{
	FDetentNodeCall Call(TEXT("Open (Detent Scene File)"), WorldContextObject);
	DetentSceneFile Out{};
	if (Call.IsSound() && Call.Accept(detent_scene_file_open(TCHAR_TO_UTF8(*Path), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_scene_file_destroy({Bits}); });
		return FDetentSceneFile(Out);
	}
	return FDetentSceneFile();
}

FDetentSceneFile UDetentSceneFileNodes::OpenWith(const UObject* WorldContextObject, const FString& Path, const FDetentLoadOptions& Options)
{
	FDetentNodeCall Call(TEXT("Open With (Detent Scene File)"), WorldContextObject);
	const DetentLoadOptions NativeOptions = Options.ToNative();
	DetentSceneFile Out{};
	if (Call.IsSound() && Call.Accept(detent_scene_file_open_with(TCHAR_TO_UTF8(*Path), &NativeOptions, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_scene_file_destroy({Bits}); });
		return FDetentSceneFile(Out);
	}
	return FDetentSceneFile();
}

FString UDetentSceneFileNodes::Convert(const FString& Path, const FDetentLoadOptions& Options)
{
	FDetentNodeCall Call(TEXT("Convert (Detent Scene File)"));
	const DetentLoadOptions NativeOptions = Options.ToNative();
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_scene_file_convert(TCHAR_TO_UTF8(*Path), &NativeOptions, Out, Capacity, Count);
	});
}

bool UDetentSceneFileNodes::Destroy(const UObject* WorldContextObject, FDetentSceneFile SceneFile)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Scene File)"), WorldContextObject);
	Call.Disown(SceneFile.Bits);
	return Call.IsSound() && Call.Accept(detent_scene_file_destroy(SceneFile.ToNative()));
}

bool UDetentSceneFileNodes::IsValid(FDetentSceneFile SceneFile)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Scene File)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_scene_file_is_valid(SceneFile.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentWorld UDetentSceneFileNodes::CreateWorld(const UObject* WorldContextObject, FDetentSceneFile SceneFile)
{
	FDetentNodeCall Call(TEXT("Create World (Detent Scene File)"), WorldContextObject);
	DetentWorld Out{};
	if (Call.IsSound() && Call.Accept(detent_scene_file_create_world(SceneFile.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_world_destroy({Bits}); });
		return FDetentWorld(Out);
	}
	return FDetentWorld();
}

int64 UDetentSceneFileNodes::GetHash(FDetentSceneFile SceneFile)
{
	FDetentNodeCall Call(TEXT("Get Hash (Detent Scene File)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_scene_file_get_hash(SceneFile.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentSceneFileNodes::ApplyTimeline(const UObject* WorldContextObject, FDetentSceneFile SceneFile, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Apply Timeline (Detent Scene File)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_scene_file_apply_timeline(SceneFile.ToNative(), NativeWorld));
}

FString UDetentSceneFileNodes::GetNotes(FDetentSceneFile SceneFile)
{
	FDetentNodeCall Call(TEXT("Get Notes (Detent Scene File)"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_scene_file_get_notes(SceneFile.ToNative(), Out, Capacity, Count);
	});
}

TArray<FDetentSceneBody> UDetentSceneFileNodes::GetBodies(const UObject* WorldContextObject, FDetentSceneFile SceneFile, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Bodies (Detent Scene File)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentSceneBody, DetentSceneBody>(0, [&](DetentSceneBody* Out, size_t Capacity, size_t* Count) {
		return detent_scene_file_get_bodies(SceneFile.ToNative(), NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FString UDetentSceneFileNodes::GetBodyName(FDetentSceneFile SceneFile, int32 Index)
{
	FDetentNodeCall Call(TEXT("Get Body Name (Detent Scene File)"));
	Call.CheckCount(Index, TEXT("Index"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_scene_file_get_body_name(SceneFile.ToNative(), static_cast<uint32_t>(Index), Out, Capacity, Count);
	});
}

FDetentBody UDetentSceneFileNodes::FindBody(const UObject* WorldContextObject, FDetentSceneFile SceneFile, const FString& Name, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Body (Detent Scene File)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBody Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_scene_file_find_body(SceneFile.ToNative(), NativeWorld, TCHAR_TO_UTF8(*Name), &Out));
	return bSucceeded ? FDetentBody(Out) : FDetentBody();
}

int32 UDetentSceneFileNodes::FindMaterial(FDetentSceneFile SceneFile, const FString& Name)
{
	FDetentNodeCall Call(TEXT("Find Material (Detent Scene File)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_scene_file_find_material(SceneFile.ToNative(), TCHAR_TO_UTF8(*Name), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

bool UDetentSceneFileNodes::Equal(const FDetentSceneFile& Left, const FDetentSceneFile& Right)
{
	return Left == Right;
}

bool UDetentSceneFileNodes::NotEqual(const FDetentSceneFile& Left, const FDetentSceneFile& Right)
{
	return Left != Right;
}

FDetentPrefab UDetentPrefabNodes::Create(const UObject* WorldContextObject, const TArray<uint8>& Bytes, int32 Number)
{
	FDetentNodeCall Call(TEXT("Create (Detent Prefab)"), WorldContextObject);
	Call.CheckCount(Number, TEXT("Number"));
	DetentPrefab Out{};
	if (Call.IsSound() && Call.Accept(detent_prefab_create(Bytes.GetData(), static_cast<size_t>(Bytes.Num()), static_cast<uint32_t>(Number), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_prefab_destroy({Bits}); });
		return FDetentPrefab(Out);
	}
	return FDetentPrefab();
}

FDetentPrefab UDetentPrefabNodes::Open(const UObject* WorldContextObject, const FString& Path, int32 Number)
{
	FDetentNodeCall Call(TEXT("Open (Detent Prefab)"), WorldContextObject);
	Call.CheckCount(Number, TEXT("Number"));
	DetentPrefab Out{};
	if (Call.IsSound() && Call.Accept(detent_prefab_open(TCHAR_TO_UTF8(*Path), static_cast<uint32_t>(Number), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_prefab_destroy({Bits}); });
		return FDetentPrefab(Out);
	}
	return FDetentPrefab();
}

bool UDetentPrefabNodes::Destroy(const UObject* WorldContextObject, FDetentPrefab Prefab)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Prefab)"), WorldContextObject);
	Call.Disown(Prefab.Bits);
	return Call.IsSound() && Call.Accept(detent_prefab_destroy(Prefab.ToNative()));
}

bool UDetentPrefabNodes::IsValid(FDetentPrefab Prefab)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Prefab)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_prefab_is_valid(Prefab.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

int32 UDetentPrefabNodes::GetNumber(FDetentPrefab Prefab)
{
	FDetentNodeCall Call(TEXT("Get Number (Detent Prefab)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_prefab_get_number(Prefab.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int64 UDetentPrefabNodes::GetHash(FDetentPrefab Prefab)
{
	FDetentNodeCall Call(TEXT("Get Hash (Detent Prefab)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_prefab_get_hash(Prefab.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

int64 UDetentPrefabNodes::GetKey(FDetentPrefab Prefab, int64 Instance, int64 Id)
{
	FDetentNodeCall Call(TEXT("Get Key (Detent Prefab)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_prefab_get_key(Prefab.ToNative(), static_cast<uint64_t>(Instance), static_cast<uint64_t>(Id), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

FDetentBody UDetentPrefabNodes::FindBody(const UObject* WorldContextObject, FDetentPrefab Prefab, int64 Instance, int64 Id, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Body (Detent Prefab)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBody Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_prefab_find_body(Prefab.ToNative(), NativeWorld, static_cast<uint64_t>(Instance), static_cast<uint64_t>(Id), &Out));
	return bSucceeded ? FDetentBody(Out) : FDetentBody();
}

int32 UDetentPrefabNodes::FindMaterial(FDetentPrefab Prefab, const FString& Name)
{
	FDetentNodeCall Call(TEXT("Find Material (Detent Prefab)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_prefab_find_material(Prefab.ToNative(), TCHAR_TO_UTF8(*Name), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

bool UDetentPrefabNodes::Equal(const FDetentPrefab& Left, const FDetentPrefab& Right)
{
	return Left == Right;
}

bool UDetentPrefabNodes::NotEqual(const FDetentPrefab& Left, const FDetentPrefab& Right)
{
	return Left != Right;
}

FDetentVec3 UDetentStandardInputNodes::Aim(const FDetentStandardInput& Input)
{
	FDetentNodeCall Call(TEXT("Aim (Detent Standard Input)"));
	const DetentStandardInput NativeInput = Input.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_standard_input_aim(&NativeInput, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentTick UDetentTickNodes::Create(const UObject* WorldContextObject)
{
	FDetentNodeCall Call(TEXT("Create (Detent Tick)"), WorldContextObject);
	DetentTick Out{};
	if (Call.IsSound() && Call.Accept(detent_tick_create(&Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_tick_destroy({Bits}); });
		return FDetentTick(Out);
	}
	return FDetentTick();
}

bool UDetentTickNodes::Destroy(const UObject* WorldContextObject, FDetentTick Tick)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Tick)"), WorldContextObject);
	Call.Disown(Tick.Bits);
	return Call.IsSound() && Call.Accept(detent_tick_destroy(Tick.ToNative()));
}

bool UDetentTickNodes::IsValid(FDetentTick Tick)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Tick)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_tick_is_valid(Tick.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

int64 UDetentTickNodes::GetNumber(FDetentTick Tick)
{
	FDetentNodeCall Call(TEXT("Get Number (Detent Tick)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_tick_get_number(Tick.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentTickNodes::IsRepeat(FDetentTick Tick)
{
	FDetentNodeCall Call(TEXT("Is Repeat (Detent Tick)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_tick_is_repeat(Tick.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentTickNodes::IsConfirmed(FDetentTick Tick)
{
	FDetentNodeCall Call(TEXT("Is Confirmed (Detent Tick)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_tick_is_confirmed(Tick.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

int32 UDetentTickNodes::GetPlayerCount(FDetentTick Tick)
{
	FDetentNodeCall Call(TEXT("Get Player Count (Detent Tick)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_tick_get_player_count(Tick.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

bool UDetentTickNodes::IsPresent(FDetentTick Tick, int32 Player)
{
	FDetentNodeCall Call(TEXT("Is Present (Detent Tick)"));
	Call.CheckCount(Player, TEXT("Player"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_tick_is_present(Tick.ToNative(), static_cast<uint32_t>(Player), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentTickNodes::IsGuessed(FDetentTick Tick, int32 Player)
{
	FDetentNodeCall Call(TEXT("Is Guessed (Detent Tick)"));
	Call.CheckCount(Player, TEXT("Player"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_tick_is_guessed(Tick.ToNative(), static_cast<uint32_t>(Player), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<uint8> UDetentTickNodes::GetInput(FDetentTick Tick, int32 Player)
{
	FDetentNodeCall Call(TEXT("Get Input (Detent Tick)"));
	Call.CheckCount(Player, TEXT("Player"));
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_tick_get_input(Tick.ToNative(), static_cast<uint32_t>(Player), Out, Capacity, Count);
	});
}

FDetentStandardInput UDetentTickNodes::GetStandardInput(FDetentTick Tick, int32 Player)
{
	FDetentNodeCall Call(TEXT("Get Standard Input (Detent Tick)"));
	Call.CheckCount(Player, TEXT("Player"));
	DetentStandardInput Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_tick_get_standard_input(Tick.ToNative(), static_cast<uint32_t>(Player), &Out));
	return bSucceeded ? FDetentStandardInput(Out) : FDetentStandardInput();
}

bool UDetentTickNodes::Emit(FDetentTick Tick, const FDetentGameEvent& GameEvent, const TArray<uint8>& Data)
{
	FDetentNodeCall Call(TEXT("Emit (Detent Tick)"));
	GameEvent.CheckRanges(Call, TEXT("GameEvent"));
	const DetentGameEvent NativeGameEvent = GameEvent.ToNative();
	return Call.IsSound() && Call.Accept(detent_tick_emit(Tick.ToNative(), &NativeGameEvent, Data.GetData(), static_cast<size_t>(Data.Num())));
}

bool UDetentTickNodes::Equal(const FDetentTick& Left, const FDetentTick& Right)
{
	return Left == Right;
}

bool UDetentTickNodes::NotEqual(const FDetentTick& Left, const FDetentTick& Right)
{
	return Left != Right;
}

FDetentDebugDrawSettings UDetentDebugDrawSettingsNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Debug Draw Settings)"));
	DetentDebugDrawSettings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_debug_draw_settings_default(&Out, sizeof Out));
	return bSucceeded ? FDetentDebugDrawSettings(Out) : FDetentDebugDrawSettings();
}

FDetentSessionSettings UDetentSessionSettingsNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Session Settings)"));
	DetentSessionSettings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_settings_default(&Out, sizeof Out));
	return bSucceeded ? FDetentSessionSettings(Out) : FDetentSessionSettings();
}

FDetentSessionSettings UDetentSessionSettingsNodes::Offline()
{
	FDetentNodeCall Call(TEXT("Offline (Detent Session Settings)"));
	DetentSessionSettings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_settings_offline(&Out, sizeof Out));
	return bSucceeded ? FDetentSessionSettings(Out) : FDetentSessionSettings();
}

TArray<FDetentDrawPose> UDetentSessionNodes::GetDrawPoses(const UObject* WorldContextObject, FDetentSession Session, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Draw Poses (Detent Session)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentDrawPose, DetentDrawPose>(0, [&](DetentDrawPose* Out, size_t Capacity, size_t* Count) {
		return detent_session_get_draw_poses(Session.ToNative(), NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentSession UDetentSessionNodes::Create(const UObject* WorldContextObject, const TArray<int32>& PlayerPeers, const FDetentSessionSettings& Settings, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create (Detent Session)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckEach(PlayerPeers, TEXT("PlayerPeers"));
	const auto NativePlayerPeers = DetentArrayToNative<uint32_t>(PlayerPeers);
	Settings.CheckRanges(Call, TEXT("Settings"));
	const DetentSessionSettings NativeSettings = Settings.ToNative();
	DetentSession Out{};
	if (Call.IsSound() && Call.Accept(detent_session_create(NativeWorld, NativePlayerPeers.GetData(), static_cast<size_t>(NativePlayerPeers.Num()), &NativeSettings, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_session_destroy({Bits}); });
		return FDetentSession(Out);
	}
	return FDetentSession();
}

bool UDetentSessionNodes::Destroy(const UObject* WorldContextObject, FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Session)"), WorldContextObject);
	Call.Disown(Session.Bits);
	return Call.IsSound() && Call.Accept(detent_session_destroy(Session.ToNative()));
}

bool UDetentSessionNodes::IsValid(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Session)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_is_valid(Session.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentSessionSettings UDetentSessionNodes::GetSettings(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Settings (Detent Session)"));
	DetentSessionSettings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_settings(Session.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentSessionSettings(Out) : FDetentSessionSettings();
}

bool UDetentSessionNodes::SetInput(FDetentSession Session, int32 Player, const TArray<uint8>& Input)
{
	FDetentNodeCall Call(TEXT("Set Input (Detent Session)"));
	Call.CheckCount(Player, TEXT("Player"));
	return Call.IsSound() && Call.Accept(detent_session_set_input(Session.ToNative(), static_cast<uint32_t>(Player), Input.GetData(), static_cast<size_t>(Input.Num())));
}

bool UDetentSessionNodes::SetStandardInput(FDetentSession Session, int32 Player, const FDetentStandardInput& Input)
{
	FDetentNodeCall Call(TEXT("Set Standard Input (Detent Session)"));
	Call.CheckCount(Player, TEXT("Player"));
	const DetentStandardInput NativeInput = Input.ToNative();
	return Call.IsSound() && Call.Accept(detent_session_set_standard_input(Session.ToNative(), static_cast<uint32_t>(Player), &NativeInput));
}

bool UDetentSessionNodes::SetInputDelay(FDetentSession Session, int32 Ticks)
{
	FDetentNodeCall Call(TEXT("Set Input Delay (Detent Session)"));
	Call.CheckCount(Ticks, TEXT("Ticks"));
	return Call.IsSound() && Call.Accept(detent_session_set_input_delay(Session.ToNative(), static_cast<uint32_t>(Ticks)));
}

int32 UDetentSessionNodes::Update(FDetentSession Session, double Seconds)
{
	FDetentNodeCall Call(TEXT("Update (Detent Session)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_update(Session.ToNative(), Seconds, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

bool UDetentSessionNodes::NextTick(const UObject* WorldContextObject, FDetentSession Session, FDetentTick Tick, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Next Tick (Detent Session)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_next_tick(Session.ToNative(), NativeWorld, Tick.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentSessionNodes::Leave(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Leave (Detent Session)"));
	return Call.IsSound() && Call.Accept(detent_session_leave(Session.ToNative()));
}

EDetentSessionState UDetentSessionNodes::GetState(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get State (Detent Session)"));
	DetentSessionState Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_state(Session.ToNative(), &Out));
	return bSucceeded ? DetentEnumFromNative<EDetentSessionState>(Out) : EDetentSessionState::Connecting;
}

EDetentEndReason UDetentSessionNodes::GetEndReason(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get End Reason (Detent Session)"));
	DetentEndReason Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_end_reason(Session.ToNative(), &Out));
	return bSucceeded ? DetentEnumFromNative<EDetentEndReason>(Out) : EDetentEndReason::NotEnded;
}

FString UDetentSessionNodes::GetEndMessage(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get End Message (Detent Session)"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_session_get_end_message(Session.ToNative(), Out, Capacity, Count);
	});
}

double UDetentSessionNodes::GetDownloadProgress(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Download Progress (Detent Session)"));
	double Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_download_progress(Session.ToNative(), &Out));
	return bSucceeded ? Out : 0;
}

bool UDetentSessionNodes::IsWaiting(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Is Waiting (Detent Session)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_is_waiting(Session.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

int64 UDetentSessionNodes::GetConfirmedTick(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Confirmed Tick (Detent Session)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_confirmed_tick(Session.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

TArray<uint8> UDetentSessionNodes::GetConfirmedGameData(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Confirmed Game Data (Detent Session)"));
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_session_get_confirmed_game_data(Session.ToNative(), Out, Capacity, Count);
	});
}

int64 UDetentSessionNodes::GetChecksumAt(FDetentSession Session, int64 Tick)
{
	FDetentNodeCall Call(TEXT("Get Checksum At (Detent Session)"));
	Call.CheckCount(Tick, TEXT("Tick"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_checksum_at(Session.ToNative(), static_cast<uint64_t>(Tick), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

double UDetentSessionNodes::GetTickFraction(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Tick Fraction (Detent Session)"));
	double Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_tick_fraction(Session.ToNative(), &Out));
	return bSucceeded ? Out : 0;
}

int32 UDetentSessionNodes::GetPlayerCount(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Player Count (Detent Session)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_player_count(Session.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentPlayerInfo UDetentSessionNodes::GetPlayer(FDetentSession Session, int32 Player)
{
	FDetentNodeCall Call(TEXT("Get Player (Detent Session)"));
	Call.CheckCount(Player, TEXT("Player"));
	DetentPlayerInfo Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_player(Session.ToNative(), static_cast<uint32_t>(Player), &Out, sizeof Out));
	return bSucceeded ? FDetentPlayerInfo(Out) : FDetentPlayerInfo();
}

FDetentSessionStatistics UDetentSessionNodes::GetStatistics(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Statistics (Detent Session)"));
	DetentSessionStatistics Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_get_statistics(Session.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentSessionStatistics(Out) : FDetentSessionStatistics();
}

bool UDetentSessionNodes::IsDesynced(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Is Desynced (Detent Session)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_is_desynced(Session.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentDesync UDetentSessionNodes::DescribeDesync(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Describe Desync (Detent Session)"));
	DetentDesync Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_describe_desync(Session.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentDesync(Out) : FDetentDesync();
}

TArray<uint8> UDetentSessionNodes::SaveDesyncSnapshot(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Save Desync Snapshot (Detent Session)"));
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_session_save_desync_snapshot(Session.ToNative(), Out, Capacity, Count);
	});
}

TArray<uint8> UDetentSessionNodes::SaveRepeatedSnapshot(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Save Repeated Snapshot (Detent Session)"));
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_session_save_repeated_snapshot(Session.ToNative(), Out, Capacity, Count);
	});
}

bool UDetentSessionNodes::StartRecordingToFile(FDetentSession Session, const FString& Path)
{
	FDetentNodeCall Call(TEXT("Start Recording To File (Detent Session)"));
	return Call.IsSound() && Call.Accept(detent_session_start_recording_to_file(Session.ToNative(), TCHAR_TO_UTF8(*Path)));
}

bool UDetentSessionNodes::StartRecordingInMemory(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Start Recording In Memory (Detent Session)"));
	return Call.IsSound() && Call.Accept(detent_session_start_recording_in_memory(Session.ToNative()));
}

bool UDetentSessionNodes::IsRecording(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Is Recording (Detent Session)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_is_recording(Session.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentSessionNodes::StopRecording(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Stop Recording (Detent Session)"));
	return Call.IsSound() && Call.Accept(detent_session_stop_recording(Session.ToNative()));
}

TArray<uint8> UDetentSessionNodes::GetRecording(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Recording (Detent Session)"));
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_session_get_recording(Session.ToNative(), Out, Capacity, Count);
	});
}

TArray<FDetentEffect> UDetentSessionNodes::GetEffects(FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Get Effects (Detent Session)"));
	return Call.ReadList<FDetentEffect, DetentEffect>(0, [&](DetentEffect* Out, size_t Capacity, size_t* Count) {
		return detent_session_get_effects(Session.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentSessionNodes::SetEffectEventTypes(FDetentSession Session, const TArray<EDetentEventType>& EventTypes)
{
	FDetentNodeCall Call(TEXT("Set Effect Event Types (Detent Session)"));
	const auto NativeEventTypes = DetentArrayToNative<DetentEventType>(EventTypes);
	return Call.IsSound() && Call.Accept(detent_session_set_effect_event_types(Session.ToNative(), NativeEventTypes.GetData(), static_cast<size_t>(NativeEventTypes.Num())));
}

bool UDetentSessionNodes::PollPacket(FDetentSession Session, FDetentPacket Packet)
{
	FDetentNodeCall Call(TEXT("Poll Packet (Detent Session)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_session_poll_packet(Session.ToNative(), Packet.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentSessionNodes::PushPacket(FDetentSession Session, int32 Peer, const TArray<uint8>& Bytes)
{
	FDetentNodeCall Call(TEXT("Push Packet (Detent Session)"));
	Call.CheckCount(Peer, TEXT("Peer"));
	return Call.IsSound() && Call.Accept(detent_session_push_packet(Session.ToNative(), static_cast<uint32_t>(Peer), Bytes.GetData(), static_cast<size_t>(Bytes.Num())));
}

bool UDetentSessionNodes::Equal(const FDetentSession& Left, const FDetentSession& Right)
{
	return Left == Right;
}

bool UDetentSessionNodes::NotEqual(const FDetentSession& Left, const FDetentSession& Right)
{
	return Left != Right;
}

TArray<FDetentDrawPose> UDetentReplayNodes::GetDrawPoses(const UObject* WorldContextObject, FDetentReplay Replay, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Draw Poses (Detent Replay)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentDrawPose, DetentDrawPose>(0, [&](DetentDrawPose* Out, size_t Capacity, size_t* Count) {
		return detent_replay_get_draw_poses(Replay.ToNative(), NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentReplay UDetentReplayNodes::Create(const UObject* WorldContextObject, const TArray<uint8>& Bytes)
{
	FDetentNodeCall Call(TEXT("Create (Detent Replay)"), WorldContextObject);
	DetentReplay Out{};
	if (Call.IsSound() && Call.Accept(detent_replay_create(Bytes.GetData(), static_cast<size_t>(Bytes.Num()), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_replay_destroy({Bits}); });
		return FDetentReplay(Out);
	}
	return FDetentReplay();
}

FDetentReplay UDetentReplayNodes::Open(const UObject* WorldContextObject, const FString& Path)
{
	FDetentNodeCall Call(TEXT("Open (Detent Replay)"), WorldContextObject);
	DetentReplay Out{};
	if (Call.IsSound() && Call.Accept(detent_replay_open(TCHAR_TO_UTF8(*Path), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_replay_destroy({Bits}); });
		return FDetentReplay(Out);
	}
	return FDetentReplay();
}

bool UDetentReplayNodes::Destroy(const UObject* WorldContextObject, FDetentReplay Replay)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Replay)"), WorldContextObject);
	Call.Disown(Replay.Bits);
	return Call.IsSound() && Call.Accept(detent_replay_destroy(Replay.ToNative()));
}

bool UDetentReplayNodes::IsValid(FDetentReplay Replay)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Replay)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_replay_is_valid(Replay.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentReplayInfo UDetentReplayNodes::GetInfo(FDetentReplay Replay)
{
	FDetentNodeCall Call(TEXT("Get Info (Detent Replay)"));
	DetentReplayInfo Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_replay_get_info(Replay.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentReplayInfo(Out) : FDetentReplayInfo();
}

TArray<FDetentStint> UDetentReplayNodes::GetStints(FDetentReplay Replay)
{
	FDetentNodeCall Call(TEXT("Get Stints (Detent Replay)"));
	return Call.ReadList<FDetentStint, DetentStint>(0, [&](DetentStint* Out, size_t Capacity, size_t* Count) {
		return detent_replay_get_stints(Replay.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<int64> UDetentReplayNodes::GetSnapshotTicks(FDetentReplay Replay)
{
	FDetentNodeCall Call(TEXT("Get Snapshot Ticks (Detent Replay)"));
	return Call.ReadList<int64, uint64_t>(0, [&](uint64_t* Out, size_t Capacity, size_t* Count) {
		return detent_replay_get_snapshot_ticks(Replay.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

int64 UDetentReplayNodes::GetChecksumAt(FDetentReplay Replay, int64 Tick)
{
	FDetentNodeCall Call(TEXT("Get Checksum At (Detent Replay)"));
	Call.CheckCount(Tick, TEXT("Tick"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_replay_get_checksum_at(Replay.ToNative(), static_cast<uint64_t>(Tick), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentReplayNodes::ReadTick(FDetentReplay Replay, int64 Number, FDetentTick Tick)
{
	FDetentNodeCall Call(TEXT("Read Tick (Detent Replay)"));
	Call.CheckCount(Number, TEXT("Number"));
	return Call.IsSound() && Call.Accept(detent_replay_read_tick(Replay.ToNative(), static_cast<uint64_t>(Number), Tick.ToNative()));
}

bool UDetentReplayNodes::Seek(const UObject* WorldContextObject, FDetentReplay Replay, int64 Tick, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Seek (Detent Replay)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Tick, TEXT("Tick"));
	return Call.IsSound() && Call.Accept(detent_replay_seek(Replay.ToNative(), NativeWorld, static_cast<uint64_t>(Tick)));
}

bool UDetentReplayNodes::PlayTo(FDetentReplay Replay, int64 Tick)
{
	FDetentNodeCall Call(TEXT("Play To (Detent Replay)"));
	Call.CheckCount(Tick, TEXT("Tick"));
	return Call.IsSound() && Call.Accept(detent_replay_play_to(Replay.ToNative(), static_cast<uint64_t>(Tick)));
}

bool UDetentReplayNodes::Update(FDetentReplay Replay, double Seconds)
{
	FDetentNodeCall Call(TEXT("Update (Detent Replay)"));
	return Call.IsSound() && Call.Accept(detent_replay_update(Replay.ToNative(), Seconds));
}

bool UDetentReplayNodes::NextTick(const UObject* WorldContextObject, FDetentReplay Replay, FDetentTick Tick, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Next Tick (Detent Replay)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_replay_next_tick(Replay.ToNative(), NativeWorld, Tick.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<FDetentEffect> UDetentReplayNodes::GetEffects(FDetentReplay Replay)
{
	FDetentNodeCall Call(TEXT("Get Effects (Detent Replay)"));
	return Call.ReadList<FDetentEffect, DetentEffect>(0, [&](DetentEffect* Out, size_t Capacity, size_t* Count) {
		return detent_replay_get_effects(Replay.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentReplayNodes::SetEffectEventTypes(FDetentReplay Replay, const TArray<EDetentEventType>& EventTypes)
{
	FDetentNodeCall Call(TEXT("Set Effect Event Types (Detent Replay)"));
	const auto NativeEventTypes = DetentArrayToNative<DetentEventType>(EventTypes);
	return Call.IsSound() && Call.Accept(detent_replay_set_effect_event_types(Replay.ToNative(), NativeEventTypes.GetData(), static_cast<size_t>(NativeEventTypes.Num())));
}

bool UDetentReplayNodes::Equal(const FDetentReplay& Left, const FDetentReplay& Right)
{
	return Left == Right;
}

bool UDetentReplayNodes::NotEqual(const FDetentReplay& Left, const FDetentReplay& Right)
{
	return Left != Right;
}

FDetentGameEvent UDetentGameEventNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Game Event)"));
	DetentGameEvent Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_game_event_default(&Out, sizeof Out));
	return bSucceeded ? FDetentGameEvent(Out) : FDetentGameEvent();
}

FDetentPacket UDetentPacketNodes::Create(const UObject* WorldContextObject)
{
	FDetentNodeCall Call(TEXT("Create (Detent Packet)"), WorldContextObject);
	DetentPacket Out{};
	if (Call.IsSound() && Call.Accept(detent_packet_create(&Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_packet_destroy({Bits}); });
		return FDetentPacket(Out);
	}
	return FDetentPacket();
}

bool UDetentPacketNodes::Destroy(const UObject* WorldContextObject, FDetentPacket Packet)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Packet)"), WorldContextObject);
	Call.Disown(Packet.Bits);
	return Call.IsSound() && Call.Accept(detent_packet_destroy(Packet.ToNative()));
}

bool UDetentPacketNodes::IsValid(FDetentPacket Packet)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Packet)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_packet_is_valid(Packet.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

int32 UDetentPacketNodes::GetPeer(FDetentPacket Packet)
{
	FDetentNodeCall Call(TEXT("Get Peer (Detent Packet)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_packet_get_peer(Packet.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<uint8> UDetentPacketNodes::GetBytes(FDetentPacket Packet)
{
	FDetentNodeCall Call(TEXT("Get Bytes (Detent Packet)"));
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_packet_get_bytes(Packet.ToNative(), Out, Capacity, Count);
	});
}

bool UDetentPacketNodes::Equal(const FDetentPacket& Left, const FDetentPacket& Right)
{
	return Left == Right;
}

bool UDetentPacketNodes::NotEqual(const FDetentPacket& Left, const FDetentPacket& Right)
{
	return Left != Right;
}

FDetentLinkConditions UDetentLinkConditionsNodes::Default()
{
	FDetentNodeCall Call(TEXT("Default (Detent Link Conditions)"));
	DetentLinkConditions Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_link_conditions_default(&Out, sizeof Out));
	return bSucceeded ? FDetentLinkConditions(Out) : FDetentLinkConditions();
}

FDetentUdpTransport UDetentUdpTransportNodes::Create(const UObject* WorldContextObject, const FString& Address)
{
	FDetentNodeCall Call(TEXT("Create (Detent Udp Transport)"), WorldContextObject);
	DetentUdpTransport Out{};
	if (Call.IsSound() && Call.Accept(detent_udp_transport_create(TCHAR_TO_UTF8(*Address), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_udp_transport_destroy({Bits}); });
		return FDetentUdpTransport(Out);
	}
	return FDetentUdpTransport();
}

bool UDetentUdpTransportNodes::Destroy(const UObject* WorldContextObject, FDetentUdpTransport Transport)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Udp Transport)"), WorldContextObject);
	Call.Disown(Transport.Bits);
	return Call.IsSound() && Call.Accept(detent_udp_transport_destroy(Transport.ToNative()));
}

bool UDetentUdpTransportNodes::IsValid(FDetentUdpTransport Transport)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Udp Transport)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_udp_transport_is_valid(Transport.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FString UDetentUdpTransportNodes::GetLocalAddress(FDetentUdpTransport Transport)
{
	FDetentNodeCall Call(TEXT("Get Local Address (Detent Udp Transport)"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_udp_transport_get_local_address(Transport.ToNative(), Out, Capacity, Count);
	});
}

bool UDetentUdpTransportNodes::SetPeerAddress(FDetentUdpTransport Transport, int32 Peer, const FString& Address)
{
	FDetentNodeCall Call(TEXT("Set Peer Address (Detent Udp Transport)"));
	Call.CheckCount(Peer, TEXT("Peer"));
	return Call.IsSound() && Call.Accept(detent_udp_transport_set_peer_address(Transport.ToNative(), static_cast<uint32_t>(Peer), TCHAR_TO_UTF8(*Address)));
}

bool UDetentUdpTransportNodes::SetConditions(FDetentUdpTransport Transport, const FDetentLinkConditions& Conditions)
{
	FDetentNodeCall Call(TEXT("Set Conditions (Detent Udp Transport)"));
	const DetentLinkConditions NativeConditions = Conditions.ToNative();
	return Call.IsSound() && Call.Accept(detent_udp_transport_set_conditions(Transport.ToNative(), &NativeConditions));
}

bool UDetentUdpTransportNodes::Receive(FDetentUdpTransport Transport, FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Receive (Detent Udp Transport)"));
	return Call.IsSound() && Call.Accept(detent_udp_transport_receive(Transport.ToNative(), Session.ToNative()));
}

bool UDetentUdpTransportNodes::Send(FDetentUdpTransport Transport, FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Send (Detent Udp Transport)"));
	return Call.IsSound() && Call.Accept(detent_udp_transport_send(Transport.ToNative(), Session.ToNative()));
}

FString UDetentUdpTransportNodes::GetLastSendError(FDetentUdpTransport Transport)
{
	FDetentNodeCall Call(TEXT("Get Last Send Error (Detent Udp Transport)"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_udp_transport_get_last_send_error(Transport.ToNative(), Out, Capacity, Count);
	});
}

bool UDetentUdpTransportNodes::Equal(const FDetentUdpTransport& Left, const FDetentUdpTransport& Right)
{
	return Left == Right;
}

bool UDetentUdpTransportNodes::NotEqual(const FDetentUdpTransport& Left, const FDetentUdpTransport& Right)
{
	return Left != Right;
}

FDetentSimulatedLink UDetentSimulatedLinkNodes::Create(const UObject* WorldContextObject, const FDetentLinkConditions& Conditions)
{
	FDetentNodeCall Call(TEXT("Create (Detent Simulated Link)"), WorldContextObject);
	const DetentLinkConditions NativeConditions = Conditions.ToNative();
	DetentSimulatedLink Out{};
	if (Call.IsSound() && Call.Accept(detent_simulated_link_create(&NativeConditions, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_simulated_link_destroy({Bits}); });
		return FDetentSimulatedLink(Out);
	}
	return FDetentSimulatedLink();
}

bool UDetentSimulatedLinkNodes::Destroy(const UObject* WorldContextObject, FDetentSimulatedLink Link)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent Simulated Link)"), WorldContextObject);
	Call.Disown(Link.Bits);
	return Call.IsSound() && Call.Accept(detent_simulated_link_destroy(Link.ToNative()));
}

bool UDetentSimulatedLinkNodes::IsValid(FDetentSimulatedLink Link)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Simulated Link)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_simulated_link_is_valid(Link.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentSimulatedLinkNodes::SetConditions(FDetentSimulatedLink Link, const FDetentLinkConditions& Conditions)
{
	FDetentNodeCall Call(TEXT("Set Conditions (Detent Simulated Link)"));
	const DetentLinkConditions NativeConditions = Conditions.ToNative();
	return Call.IsSound() && Call.Accept(detent_simulated_link_set_conditions(Link.ToNative(), &NativeConditions));
}

bool UDetentSimulatedLinkNodes::Stall(FDetentSimulatedLink Link, int32 Peer, double Seconds)
{
	FDetentNodeCall Call(TEXT("Stall (Detent Simulated Link)"));
	Call.CheckCount(Peer, TEXT("Peer"));
	return Call.IsSound() && Call.Accept(detent_simulated_link_stall(Link.ToNative(), static_cast<uint32_t>(Peer), Seconds));
}

bool UDetentSimulatedLinkNodes::Update(FDetentSimulatedLink Link, double Seconds)
{
	FDetentNodeCall Call(TEXT("Update (Detent Simulated Link)"));
	return Call.IsSound() && Call.Accept(detent_simulated_link_update(Link.ToNative(), Seconds));
}

bool UDetentSimulatedLinkNodes::Receive(FDetentSimulatedLink Link, FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Receive (Detent Simulated Link)"));
	return Call.IsSound() && Call.Accept(detent_simulated_link_receive(Link.ToNative(), Session.ToNative()));
}

bool UDetentSimulatedLinkNodes::Send(FDetentSimulatedLink Link, FDetentSession Session)
{
	FDetentNodeCall Call(TEXT("Send (Detent Simulated Link)"));
	return Call.IsSound() && Call.Accept(detent_simulated_link_send(Link.ToNative(), Session.ToNative()));
}

bool UDetentSimulatedLinkNodes::Equal(const FDetentSimulatedLink& Left, const FDetentSimulatedLink& Right)
{
	return Left == Right;
}

bool UDetentSimulatedLinkNodes::NotEqual(const FDetentSimulatedLink& Left, const FDetentSimulatedLink& Right)
{
	return Left != Right;
}

FString UDetentLibraryNodes::GetVersion()
{
	FDetentNodeCall Call(TEXT("Get Version (Detent Library)"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_get_version(Out, Capacity, Count);
	});
}

int32 UDetentLibraryNodes::GetAbiVersion()
{
	FDetentNodeCall Call(TEXT("Get Abi Version (Detent Library)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_get_abi_version(&Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int32 UDetentLibraryNodes::GetSemanticsId()
{
	FDetentNodeCall Call(TEXT("Get Semantics Id (Detent Library)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_get_semantics_id(&Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int32 UDetentLibraryNodes::GetSnapshotVersion()
{
	FDetentNodeCall Call(TEXT("Get Snapshot Version (Detent Library)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_get_snapshot_version(&Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int32 UDetentLibraryNodes::GetReplayVersion()
{
	FDetentNodeCall Call(TEXT("Get Replay Version (Detent Library)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_get_replay_version(&Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentCapabilities UDetentLibraryNodes::GetCapabilities()
{
	FDetentNodeCall Call(TEXT("Get Capabilities (Detent Library)"));
	DetentCapabilities Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_get_capabilities(&Out, sizeof Out));
	return bSucceeded ? FDetentCapabilities(Out) : FDetentCapabilities();
}

FDetentLimits UDetentLibraryNodes::GetLimits()
{
	FDetentNodeCall Call(TEXT("Get Limits (Detent Library)"));
	DetentLimits Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_get_limits(&Out, sizeof Out));
	return bSucceeded ? FDetentLimits(Out) : FDetentLimits();
}

bool UDetentLibraryNodes::SaveFile(const FString& Path, const TArray<uint8>& Bytes)
{
	FDetentNodeCall Call(TEXT("Save File (Detent Library)"));
	return Call.IsSound() && Call.Accept(detent_save_file(TCHAR_TO_UTF8(*Path), Bytes.GetData(), static_cast<size_t>(Bytes.Num())));
}

int64 UDetentLibraryNodes::CombineHashes(int64 First, int64 Second)
{
	FDetentNodeCall Call(TEXT("Combine Hashes (Detent Library)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_combine_hashes(static_cast<uint64_t>(First), static_cast<uint64_t>(Second), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

FString UDetentLibraryNodes::DescribeProfilePhase(EDetentProfilePhase Phase)
{
	FDetentNodeCall Call(TEXT("Describe Profile Phase (Detent Library)"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_describe_profile_phase(static_cast<DetentProfilePhase>(Phase), Out, Capacity, Count);
	});
}

bool UDetentSnapshotNodes::HasSignature(const TArray<uint8>& Bytes)
{
	FDetentNodeCall Call(TEXT("Has Signature (Detent Snapshot)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_snapshot_has_signature(Bytes.GetData(), static_cast<size_t>(Bytes.Num()), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<uint8> UDetentSnapshotNodes::GetAttachment(const TArray<uint8>& Snapshot, const FString& Name)
{
	FDetentNodeCall Call(TEXT("Get Attachment (Detent Snapshot)"));
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_snapshot_get_attachment(Snapshot.GetData(), static_cast<size_t>(Snapshot.Num()), TCHAR_TO_UTF8(*Name), Out, Capacity, Count);
	});
}

TArray<FDetentSha256> UDetentSnapshotNodes::GetOmittedGeometry(const TArray<uint8>& Snapshot)
{
	FDetentNodeCall Call(TEXT("Get Omitted Geometry (Detent Snapshot)"));
	return Call.ReadList<FDetentSha256, DetentSha256>(0, [&](DetentSha256* Out, size_t Capacity, size_t* Count) {
		return detent_snapshot_get_omitted_geometry(Snapshot.GetData(), static_cast<size_t>(Snapshot.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

int64 UDetentKeysNodes::GetInstance(int64 Key)
{
	FDetentNodeCall Call(TEXT("Get Instance (Detent Keys)"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_keys_get_instance(static_cast<uint64_t>(Key), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

int32 UDetentKeysNodes::GetPrefabNumber(int64 Key)
{
	FDetentNodeCall Call(TEXT("Get Prefab Number (Detent Keys)"));
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_keys_get_prefab_number(static_cast<uint64_t>(Key), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}
