#pragma once

// isatty() and dup2(), which Windows keeps in another header.

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif
