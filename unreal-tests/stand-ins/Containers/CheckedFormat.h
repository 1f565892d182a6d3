#pragma once

#include "CoreTypes.h"

#include <string_view>
#include <type_traits>

namespace StandIn
{
/** It is not constexpr, so a format that reaches it does not compile. */
void FormatDoesNotFitItsArguments();

/** The engine checks a format against its arguments while compiling: from 5.6, that of Printf too. */
template <typename... TArgs>
class TCheckedFormat
{
public:
	template <SIZE_T Length>
	consteval TCheckedFormat(const TCHAR (&InText)[Length]) : Text(InText)
	{
		std::u16string_view Rest(InText, Length - 1);
		if (!(Fits<TArgs>(TakeSpecifier(Rest)) && ...) || !TakeSpecifier(Rest).empty())
		{
			FormatDoesNotFitItsArguments();
		}
	}

	const TCHAR* Text;

private:
	/** Such as `%016llx`, or nothing at the end. */
	static constexpr std::u16string_view TakeSpecifier(std::u16string_view& Rest)
	{
		std::u16string_view Specifier;
		do
		{
			const SIZE_T Start = Rest.find(u'%');
			if (Start == std::u16string_view::npos)
			{
				return {};
			}
			const SIZE_T End = Rest.find_first_of(u"%sdiuxXcfge", Start + 1) + 1;
			Specifier = Rest.substr(Start, End - Start);
			Rest.remove_prefix(End);
		} while (Specifier == u"%%");
		return Specifier;
	}

	template <typename T>
	static constexpr bool Fits(std::u16string_view Specifier)
	{
		if (Specifier.ends_with(u's'))
		{
			return std::is_convertible_v<T, const TCHAR*>;
		}
		if (Specifier.find_first_of(u"fge") != std::u16string_view::npos)
		{
			return std::is_floating_point_v<T>;
		}
		const bool bIsWide = Specifier.find(u"ll") != std::u16string_view::npos;
		return !Specifier.empty() && (std::is_integral_v<T> || std::is_enum_v<T>)&&bIsWide == (sizeof(T) == 8);
	}
};
} // namespace StandIn
