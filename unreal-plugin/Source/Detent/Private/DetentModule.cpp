#include "Modules/ModuleManager.h"
#include "Play/DetentLibraryLoader.h"

class FDetentModule : public IModuleInterface
{
public:
	virtual void StartupModule() override { DetentLibrary::Load(); }
};

IMPLEMENT_MODULE(FDetentModule, Detent)
