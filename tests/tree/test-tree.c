/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The manual's commands, and the files that package Karst. */

#include "base/file.h"
#include "support/scratch.h"

static char *
read_text (const char *path)
{
  g_autoptr (GBytes) bytes = karst_file_read (path, NULL);

  return karst_text_decode (bytes, NULL);
}

/* An anchor is a heading's words joined by hyphens, without its punctuation. */
static gboolean
has_heading (const char *path, const char *anchor)
{
  g_autofree char *text = read_text (path);
  g_auto (GStrv) words = g_strsplit (anchor, "-", -1);
  g_autofree char *heading = g_strjoinv ("[,:]?[ -]", words),
                  *pattern = g_strconcat ("^#+ ", heading, "$", NULL);

  return g_regex_match_simple (pattern, text, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0);
}

static void
check_links (const char *path, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new ("\\]\\(([^)#]*)#?([^)]*)\\)", 0, 0, NULL);
  g_autoptr (GMatchInfo) link = NULL;
  g_autofree char *folder = g_path_get_dirname (path);

  for (g_regex_match (regex, text, 0, &link); g_match_info_matches (link);
       g_match_info_next (link, NULL))
    {
      g_autofree char *name = g_match_info_fetch (link, 1), *anchor = g_match_info_fetch (link, 2),
                      *target =
                          *name != '\0' ? g_build_filename (folder, name, NULL) : g_strdup (path);

      if (!g_file_test (target, G_FILE_TEST_EXISTS)
          || (*anchor != '\0' && !has_heading (target, anchor)))
        g_error ("%s links to %s#%s, which is not there", path, name, anchor);
    }
}

/* Each page's ```sh blocks run in turn, in one folder. A ```text block straight after one is what
 * it prints. */
static void
test_page (gconstpointer path)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *text = read_text (path);
  g_autoptr (GRegex) regex = g_regex_new ("^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?",
                                          G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *commands = g_match_info_fetch (match, 1),
                      *output = g_match_info_fetch (match, 2);

      scratch_shell (scratch, 0, commands);
      if (output != NULL && *output != '\0')
        g_assert_cmpstr (scratch->out, ==, output);
    }
  check_links (path, text);
}

static void
test_script (gconstpointer script)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *whole =
      g_strconcat ("top=$G_TEST_SRCDIR/.. build=$G_TEST_BUILDDIR/..\n", script, NULL);

  scratch_shell (scratch, 0, whole);
}

static const char *const scripts[][2] = {
  { "/manual/readme-and-window-have-every-page",
    "cd \"$top/docs\"\n"
    "for page in *.md; do grep -F \"](docs/$page) |\" ../README.md; grep -F \"\\\"$page\\\"\" "
    "../src/app/forms/manual.c; done\n"
    "for file in *.md pictures/*; do grep -F \">$file<\" ../ui/karst.gresource.xml || grep -F "
    "\"(docs/$file)\" ../README.md | grep '^!'; done" },
  { "/packaging/desktop-file", "desktop-file-validate \"$build\"/data/*.desktop" },
  { "/packaging/metainfo",
    /* Karst has no home page, which newer validators find. Any other fault fails. */
    "appstreamcli validate --no-net \"$build\"/data/*.metainfo.xml >findings ||\n"
    "  [[ $(grep '^[EW]:' findings | grep -o '[^ ]*$') == url-homepage-missing ]]" },
  { "/packaging/gamepads-require-their-flatpak",
    "jq -e '.\"finish-args\" | contains([\"--device=input\", \"--require-version=1.16\"])' "
    "\"$top\"/flatpak/*.json" },
  { "/packaging/flatpak-has-every-dependency",
    "{ sed -n 's/^\\([a-z][^ ]*\\).*/\\1/p' \"$top/flatpak/runtime.txt\"\n"
    "  jq -r '.modules[].name' \"$top\"/flatpak/*.json; printf '%s\\n' sdar sdasz80 ca65 ld65; } | "
    "sort "
    ">provided\n"
    "find \"$top/meson.build\" \"$top\"/{src,ui,data,po} -name meson.build -exec cat {} + |\n"
    "  grep -oP \"\\b(dependency|find_library|find_program)\\('\\K[^']+\" | sort -u >needed\n"
    "grep -q gtk4 needed; comm -23 needed provided | diff - /dev/null" },
  { "/packaging/man-page-and-completion-know-every-option",
    "source \"$top/data/karst-cli.bash\"\n"
    "COMP_WORDS=(karst-cli '') COMP_CWORD=1; _karst_cli; commands=(\"${COMPREPLY[@]}\"); "
    "((${#commands[@]} == 8))\n"
    "for command in \"${commands[@]}\"; do\n"
    "  COMP_WORDS=(karst-cli \"$command\" --) COMP_CWORD=2; _karst_cli\n"
    "  for option in \"${COMPREPLY[@]}\"; do\n"
    "    [[ $option == --output ]] || { tr -d '\\\\' <\"$top/data/karst-cli.1\" | grep -- "
    "\"$option\"; }\n"
    "  done\n"
    "done" },
  { "/translation/spanish-is-complete",
    "cd \"$top\"; grep -rlE '\\bN?_ \\(|ngettext|translatable=' src ui | LC_ALL=C sort | diff - "
    "<(grep -v "
    "^data/ po/POTFILES)\n"
    "xgettext --from-code=UTF-8 -k_ -kN_ -f po/POTFILES -o \"$OLDPWD/karst.pot\"\n"
    "msgcmp po/es.po \"$OLDPWD/karst.pot\"; msgfmt --check -o /dev/null po/es.po" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *docs = g_test_build_filename (G_TEST_DIST, "..", "docs", NULL);
  g_autoptr (GDir) folder = g_dir_open (docs, 0, NULL);

  for (const char *name = "../README.md"; name != NULL; name = g_dir_read_name (folder))
    {
      g_autofree char *page = g_path_get_basename (name),
                      *test = g_strconcat ("/manual/", page, NULL);

      if (g_str_has_suffix (name, ".md"))
        g_test_add_data_func_full (test, g_build_filename (docs, name, NULL), test_page, g_free);
    }
  g_test_add_data_func_full ("/manual/CHANGELOG.md",
                             g_build_filename (docs, "../CHANGELOG.md", NULL), test_page, g_free);
  for (size_t i = 0; i < G_N_ELEMENTS (scripts); i++)
    g_test_add_data_func (scripts[i][0], scripts[i][1], test_script);
  return g_test_run ();
}
