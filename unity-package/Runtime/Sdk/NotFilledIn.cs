// `ci/plugins` defines the symbol, in a csc.rsp beside this file. A released package has neither file.
#if !DETENT_FILLED_IN
#error This checkout of Detent has no native libraries and no C# SDK yet. Run ci/plugins in it, or install the package's tarball from ci/release.
#endif
