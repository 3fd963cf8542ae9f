/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Records in the project file, as their fields lay them out. A list of fields ends with one that
 * has no id. */

#pragma once

#include "base/json.h"
#include "model/field.h"

/* Fails on a member that is not among @fields, nor among @others, which ends with NULL. */
void karst_fields_allow_only (const KarstJson *json, const KarstField *fields,
                              const char *const *others);

/* A switch or a type may be absent, as may all that is optional. */
void karst_field_parse (const KarstJson *json, const KarstField *field, void *record);
/* Here any field may be absent, and then has its usual value. */
void karst_fields_parse (const KarstJson *json, const KarstField *fields, void *record);

/* Into the object that @json has open. */
void karst_fields_print (JsonBuilder *json, const KarstField *fields, const void *record);
