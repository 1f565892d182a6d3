#include "DetentNumberCustomization.h"

#include "Components/DetentDecimalText.h"
#include "DetailLayoutBuilder.h"
#include "DetailWidgetRow.h"
#include "PropertyHandle.h"
#include "Widgets/Input/SEditableTextBox.h"
#include "Widgets/SBoxPanel.h"
#include "Widgets/Text/STextBlock.h"

namespace DetentNumberField
{
static FText Show(const IPropertyHandle& Number)
{
	TArray<const void*> Values;
	Number.AccessRawData(Values);
	Values.Remove(nullptr);
	if (Values.IsEmpty())
	{
		return FText::GetEmpty();
	}
	const FDetentFix128 First = *static_cast<const FDetentFix128*>(Values[0]);
	const auto Differs = [First](const void* Value) { return *static_cast<const FDetentFix128*>(Value) != First; };
	return Values.ContainsByPredicate(Differs) ? NSLOCTEXT("Detent", "MultipleValues", "Multiple Values")
											   : FText::FromString(DetentDecimalText::Write(First));
}

static void Commit(IPropertyHandle& Number, const FText& Text)
{
	// A field also commits when it only loses the focus.
	if (Text.ToString().Equals(Show(Number).ToString()))
	{
		return;
	}
	const TOptional<FDetentFix128> Value =
		DetentDecimalText::Read(Text.ToString(), Number.GetPropertyDisplayName().ToString());
	if (Value.IsSet())
	{
		// Both halves at once, so that it is one step to undo, and a Blueprint's instances follow it.
		Number.SetValueFromFormattedString(
			FString::Printf(TEXT("(Hi=%lld,Lo=%lld)"), Value.GetValue().Hi, Value.GetValue().Lo));
	}
}

static TSharedRef<SWidget> Make(const TSharedRef<IPropertyHandle>& Number)
{
	return SNew(SEditableTextBox)
		.Font(IDetailLayoutBuilder::GetDetailFont())
		.SelectAllTextWhenFocused(true)
		.IsReadOnly_Lambda([Number] { return Number->IsEditConst(); })
		.Text_Lambda([Number] { return Show(*Number); })
		.OnTextCommitted_Lambda([Number](const FText& Text, ETextCommit::Type /*How*/) { Commit(*Number, Text); });
}
} // namespace DetentNumberField

void FDetentNumberCustomization::CustomizeHeader(
	TSharedRef<IPropertyHandle> Handle, FDetailWidgetRow& Row, IPropertyTypeCustomizationUtils& /*Utils*/)
{
	constexpr float FieldWidth = 125;
	constexpr float Gap = 2;
	TArray<TSharedRef<IPropertyHandle>> Numbers;
	for (const FName& Member : Members)
	{
		Numbers.Add(Handle->GetChildHandle(Member, false).ToSharedRef());
	}
	if (Numbers.IsEmpty())
	{
		Numbers.Add(Handle);
	}
	const TSharedRef<SHorizontalBox> Box = SNew(SHorizontalBox);
	for (const TSharedRef<IPropertyHandle>& Number : Numbers)
	{
		Box->AddSlot().FillWidth(1.0F).Padding(Gap, 0.0F)[DetentNumberField::Make(Number)];
	}
	const FText Unit = FText::FromString(Handle->GetMetaData(TEXT("DetentUnit")));
	Box->AddSlot().AutoWidth().VAlign(
		VAlign_Center)[SNew(STextBlock).Font(IDetailLayoutBuilder::GetDetailFont()).Text(Unit)];
	Row.NameContent()[Handle->CreatePropertyNameWidget()];
	Row.ValueContent().MinDesiredWidth(FieldWidth * static_cast<float>(Numbers.Num()))[Box];
}
