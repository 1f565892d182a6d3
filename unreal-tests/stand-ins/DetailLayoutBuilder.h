#pragma once

#include "Widgets/SWidget.h"

class IDetailLayoutBuilder
{
public:
	static FSlateFontInfo GetDetailFont() { return {}; }
};
