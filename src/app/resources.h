/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The files of ui/, which are compiled in as ui/karst.gresource.xml lists them. */

#pragma once

#define KARST_RESOURCES "/io/github/karst_editor/Karst"

/* The resource path of ui/NAME.ui. */
#define KARST_UI(name) KARST_RESOURCES "/ui/" name ".ui"
