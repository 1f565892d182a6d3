// The details panel's fields, and the viewport's outlines.

#include "ComponentVisualizer.h"
#include "DetailWidgetRow.h"
#include "Editor/UnrealEdEngine.h"
#include "PropertyEditorModule.h"
#include "PropertyHandle.h"
#include "SceneManagement.h"
#include "Stage.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/UnrealType.h"
#include "UnrealEdGlobals.h"
#include "Widgets/Input/SEditableTextBox.h"
#include "Widgets/SBoxPanel.h"
#include "Widgets/Text/STextBlock.h"

namespace Authoring
{
/** One number, or the X of a vector, in each of the selected objects. */
class FNumberHandle : public IPropertyHandle
{
public:
	explicit FNumberHandle(const TArray<FDetentFix128*>& InNumbers) : Numbers(InNumbers) {}

	void AccessRawData(TArray<const void*>& RawData) const override
	{
		for (const FDetentFix128* Number : Numbers)
		{
			RawData.Add(Number);
		}
	}

	FPropertyAccess::Result SetValueFromFormattedString(const FString& InValue) override
	{
		const std::string Text = TCHAR_TO_UTF8(*InValue);
		for (FDetentFix128* Number : Numbers)
		{
			*Number = {std::stoll(Text.substr(Text.find("(Hi=") + 4)), std::stoll(Text.substr(Text.find(",Lo=") + 4))};
		}
		return FPropertyAccess::Success;
	}

	TSharedPtr<IPropertyHandle> GetChildHandle(FName ChildName, bool /*bRecurse*/) const override
	{
		FDetentVec3& Vector = *reinterpret_cast<FDetentVec3*>(Numbers[0]);
		const TArray<FDetentFix128*> Members = {&Vector.X, &Vector.Y, &Vector.Z};
		return MakeShared<FNumberHandle>(TArray<FDetentFix128*>{Members[TArray<FName>{"X", "Y", "Z"}.Find(ChildName)]});
	}

	const FString& GetMetaData(const FName& /*Key*/) const override { return Unit; }
	FText GetPropertyDisplayName() const override { return FText::FromString("Radius"); }

private:
	TArray<FDetentFix128*> Numbers;
	FString Unit = "cm";
};

/** The row that the details panel would show. */
class FNumberRow
{
public:
	FNumberRow(FName Type, const TArray<FDetentFix128*>& Numbers)
	{
		IPropertyTypeCustomizationUtils Utils;
		FModuleManager::LoadModuleChecked<FPropertyEditorModule>("PropertyEditor")
			.StandInLayouts[Type]
			.Execute()
			->CustomizeHeader(MakeShared<FNumberHandle>(Numbers), Row, Utils);
	}

	template <typename TWidget = SEditableTextBox>
	const auto& Get(int32 Index) const
	{
		return static_cast<TWidget&>(*static_cast<SHorizontalBox&>(*Row.ValueWidget.Widget).StandInChildren[Index])
			.StandInArguments;
	}

	FString GetText(int32 Index = 0) const { return Get(Index).StandInText().ToString(); }
	void Type(const FString& Text, int32 Index = 0) const
	{
		Get(Index).StandInCommit(FText::FromString(Text), ETextCommit::OnEnter);
	}

private:
	FDetailWidgetRow Row;
};

TEST(AFieldShowsDecimalsAndStoresRawFixedPoint)
{
	FDetentFix128 First = DetentFixed(6, 10);
	FDetentFix128 Second = First;
	const FNumberRow Row("DetentFix128", {&First, &Second});
	EXPECT_EQ(Row.GetText(), "0.6");
	EXPECT_EQ(Row.Get<STextBlock>(1).StandInText.ToString(), "cm");
	Row.Type(" -2.25 ");
	EXPECT(First == FDetentFix128(-3, INT64_MIN / 2) && Second == First);
	// No double holds this.
	Row.Type("123456789012.000000000000000001");
	EXPECT_EQ(Row.GetText(), "123456789012.000000000000000001");

	Second = DetentFixed(1);
	EXPECT_EQ(Row.GetText(), "Multiple Values");
	Row.Type("Multiple Values");
	for (const char* Bad : {"", "1,5", "nan", "1e99"})
	{
		Row.Type(Bad);
		EXPECT_LOGGED("Setting Radius");
	}
	EXPECT(Second == DetentFixed(1));

	FDetentVec3 Vector = DetentFixedVector(1, 2, 3);
	const FNumberRow VectorRow("DetentVec3", {&Vector.X});
	VectorRow.Type("-7", 1);
	EXPECT(Vector == DetentFixedVector(1, -7, 3) && VectorRow.GetText(2) == "3");
}

/** Keeps the box around what is drawn. */
class FMeasuringViewport : public FPrimitiveDrawInterface
{
public:
	/** Draws a selected actor, as the level's viewport does. */
	explicit FMeasuringViewport(const AActor* Actor)
	{
		TArray<UActorComponent*> Components;
		Actor->GetComponents(Components);
		for (const UActorComponent* Component : Components)
		{
			if (const TSharedPtr<FComponentVisualizer> Visualizer =
					GUnrealEd->FindComponentVisualizer(Component->GetClass()))
			{
				Visualizer->DrawVisualization(Component, nullptr, this);
			}
		}
	}

	void DrawLine(const FVector& Start, const FVector& End, const FLinearColor& /*Color*/, uint8 /*Depth*/) final
	{
		++LineCount;
		for (int32 Axis = 0; Axis < 3; ++Axis)
		{
			Max[Axis] = FMath::Max3(Max[Axis], Start[Axis], End[Axis]);
		}
	}

	int32 LineCount = 0;
	FVector Max = FVector(-1e9);
};

TEST(TheViewportOutlinesWhatWillCollide)
{
	FStage Stage;
	auto* Body = Stage.PlaceBody("Box", {100, 200, 300});
	const AActor* Actor = Body->GetOwner();
	auto* Shape = Actor->FindComponentByClass<UDetentBoxComponent>();
	EXPECT_EQ(FMeasuringViewport(Actor).LineCount, 12);
	Body->SetRelativeLocation({0, 0, 1000});
	EXPECT_NEAR(FMeasuringViewport(Actor).Max, FVector(50, 50, 1050), 1e-4);
	Shape->SetRelativeScale3D({2, 1, 1});
	EXPECT_NEAR(FMeasuringViewport(Actor).Max, FVector(100, 50, 1050), 1e-4);

	FPropertyChangedEvent Change(nullptr);
	Shape->BoxExtent = DetentFixedVector(1, 2, 3);
	FCoreUObjectDelegates::OnObjectPropertyChanged.Broadcast(Shape, Change);
	EXPECT_NEAR(FMeasuringViewport(Actor).Max, FVector(2, 2, 1003), 1e-4);

	// A joint is drawn with the body at its other end.
	auto* Rope = FStage::Attach<UDetentDistanceJointComponent>(Stage.PlaceBody("Lamp"), "Rope");
	Rope->ConnectedBody.Actor = Body->GetOwner();
	const FMeasuringViewport Lamp(Rope->GetOwner());
	EXPECT(Lamp.LineCount > 24 && Lamp.Max.Z > 1000);

	Shape->BoxExtent = {};
	FEditorDelegates::PostUndoRedo.Broadcast();
	EXPECT_EQ(FMeasuringViewport(Actor).LineCount, 0);
}
} // namespace Authoring
