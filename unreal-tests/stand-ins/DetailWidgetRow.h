#pragma once

#include "Widgets/SWidget.h"

class FDetailWidgetDecl
{
public:
	FDetailWidgetDecl& MinDesiredWidth(const TOptional<float>& /*InMinWidth*/) { return *this; }
	void operator[](const TSharedRef<SWidget>& InWidget) { Widget = InWidget; }

	TSharedPtr<SWidget> Widget;
};

class FDetailWidgetRow
{
public:
	FDetailWidgetDecl& NameContent() { return NameWidget; }
	FDetailWidgetDecl& ValueContent() { return ValueWidget; }

	FDetailWidgetDecl NameWidget;
	FDetailWidgetDecl ValueWidget;
};
