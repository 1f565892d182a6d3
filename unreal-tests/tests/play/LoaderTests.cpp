#include "Harness.h"
#include "Misc/FileHelper.h"
#include "Play/DetentLibraryLoader.h"

#include <detent.h>

TEST(TheLoaderNamesBothAbiVersions)
{
	EXPECT(DetentLibrary::Load());
	EXPECT(DetentLibrary::DescribeAbiClash(DETENT_ABI_VERSION).IsEmpty());
	const FString Clash = DetentLibrary::DescribeAbiClash(77);
	EXPECT(Clash.Contains(TEXT("library has ABI version 77")));
	EXPECT(Clash.Contains(FString::Printf(TEXT("compiled for version %d"), DETENT_ABI_VERSION)));
}

TEST(TheLoaderSaysHowToGetAMissingLibrary)
{
	EXPECT(DetentLibrary::Open(Harness::GetScratchPath(TEXT("absent.dll"))).Contains(TEXT("run ci/plugins")));

	const FString Damaged = Harness::GetScratchPath(TEXT("damaged.dll"));
	FFileHelper::SaveArrayToFile({1, 2, 3}, *Damaged);
	EXPECT(DetentLibrary::Open(Damaged).Contains(TEXT("cannot load")));
}
