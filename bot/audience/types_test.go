package audience

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// importerOfCard reads the compiled types of bot/card and of all that it imports.
func importerOfCard(t *testing.T) types.Importer {
	t.Helper()
	out, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "bedside/bot/card").Output()
	if err != nil {
		t.Fatal("go list: ", err)
	}
	files := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[path] = file
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
}

func imported(t *testing.T, from types.Importer, path string) *types.Package {
	t.Helper()
	pkg, err := from.Import(path)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

// rawTypes hold secrets unfiltered.
var rawTypes = []string{"bedside/rules.Character", "bedside/store.Character", "bedside/store.Outcome", "bedside/store.Part", "bedside/store.Listing"}

// routeToRaw says how another package could get a raw type out of a value, by its exported fields,
// its methods' results and its elements. It is "" if there is no way.
func routeToRaw(t types.Type, seen map[types.Type]bool) string {
	t = types.Unalias(t)
	if slices.Contains(rawTypes, t.String()) {
		return t.String()
	}
	if seen[t] {
		return ""
	}
	seen[t] = true
	for _, inner := range reachableFrom(t) {
		if route := routeToRaw(inner, seen); route != "" {
			return t.String() + " → " + route
		}
	}
	return ""
}

func reachableFrom(t types.Type) (inner []types.Type) {
	for method := range types.NewMethodSet(t).Methods() {
		if method.Obj().Exported() {
			inner = append(inner, method.Type())
		}
	}
	switch t := t.(type) {
	case *types.Named:
		inner = append(inner, types.NewPointer(t), t.Underlying())
		inner = slices.AppendSeq(inner, t.TypeArgs().Types())
	case *types.Struct:
		for f := range t.Fields() {
			if f.Exported() || f.Embedded() {
				inner = append(inner, f.Type())
			}
		}
	case *types.Signature:
		for result := range t.Results().Variables() {
			inner = append(inner, result.Type())
		}
	case interface{ Elem() types.Type }:
		inner = append(inner, t.Elem())
	}
	return inner
}

// checkedCard type-checks bot/card, and gives every name that it declares: parameters, fields and variables among them.
func checkedCard(t *testing.T) (*token.FileSet, *types.Info) {
	t.Helper()
	paths, err := filepath.Glob("../card/*.go")
	if err != nil || len(paths) == 0 {
		t.Fatal("bot/card's source was not found: ", err)
	}
	positions := token.NewFileSet()
	var files []*ast.File
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: importerOfCard(t)}
	if _, err := config.Check("bedside/bot/card", positions, files, info); err != nil {
		t.Fatal(err)
	}
	return positions, info
}

func TestCardCannotBeHandedARawCharacterOrOutcome(t *testing.T) {
	positions, info := checkedCard(t)
	seen := map[types.Type]bool{}
	for name, object := range info.Defs {
		if _, isVariable := object.(*types.Var); !isVariable {
			continue
		}
		if route := routeToRaw(object.Type(), seen); route != "" {
			t.Errorf("%v: %s gives card a raw record (%s). Use a type from bot/audience.", positions.Position(name.Pos()), name, route)
		}
	}
}

// A method promoted from the embedded state would run a rule on a copy with its secrets blanked.
func TestNoRuleCanBeRunOnWhatIsLeftOfACharacter(t *testing.T) {
	character := imported(t, importerOfCard(t), "bedside/bot/audience").Scope().Lookup("Character").Type()
	for method := range types.NewMethodSet(types.NewPointer(character)).Methods() {
		if method.Obj().Exported() && len(method.Index()) > 1 {
			t.Errorf("Character.%s would run on a blanked copy. Declare it in bot/audience/derived.go.", method.Obj().Name())
		}
	}
}
