# Completion for karst-cli. Commands and options come from its own help.
_karst_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} choices=

  case $COMP_CWORD,${COMP_WORDS[COMP_CWORD - 1]},$word in
    1,*) choices=$(karst-cli --help | sed -n 's/^  \([a-z]*\) .*/\1/p') ;;
    *,--part,*) choices='game level block map tiles overlay behaviours objects ladders colours animation things rules screen teletext sprites font tune' ;;
    *,--core,*) choices='z80 native' ;;
    *,--skill,*) choices='novice average expert' ;;
    *,--machine,*) choices='48 128' ;;
    *,*,-*) choices=$(karst-cli "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -- '--[a-z-]*') ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _karst_cli karst-cli
