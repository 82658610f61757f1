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
	"reflect"
	"slices"
	"strings"
	"testing"
)

// A program is package bot and all that it imports, as the compiler sees them.
type program struct {
	t         *testing.T
	positions *token.FileSet
	importer  types.Importer
	// ours lists the import paths of the packages that are in this module.
	ours []string
}

func loadProgram(t *testing.T) *program {
	t.Helper()
	out, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "bedside/bot").Output()
	if err != nil {
		t.Fatal("bedside/bot does not build: ", err)
	}
	p := &program{t: t, positions: token.NewFileSet()}
	compiled := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
		if strings.HasPrefix(path, "bedside/") {
			p.ours = append(p.ours, path)
		}
	}
	p.importer = importer.ForCompiler(p.positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	return p
}

// check type-checks one of our packages from its source, leaving out its tests.
func (p *program) check(path string) *types.Info {
	p.t.Helper()
	sources, err := filepath.Glob(filepath.Join("../..", strings.TrimPrefix(path, "bedside/"), "*.go"))
	if err != nil || len(sources) == 0 {
		p.t.Fatalf("the source of %s was not found: %v", path, err)
	}
	var files []*ast.File
	for _, source := range sources {
		if strings.HasSuffix(source, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(p.positions, source, nil, 0)
		if err != nil {
			p.t.Fatal(err)
		}
		files = append(files, file)
	}
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{}}
	config := types.Config{Importer: p.importer}
	if _, err := config.Check(path, p.positions, files, info); err != nil {
		p.t.Fatal(err)
	}
	return info
}

// constants lists the exported constants of a type, in whichever of our packages they are declared.
func (p *program) constants(of reflect.Type) (all []*types.Const) {
	p.t.Helper()
	for _, path := range p.ours {
		pkg, err := p.importer.Import(path)
		if err != nil {
			p.t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			c, isConstant := pkg.Scope().Lookup(name).(*types.Const)
			if isConstant && c.Exported() && types.Unalias(c.Type()).String() == of.PkgPath()+"."+of.Name() {
				all = append(all, c)
			}
		}
	}
	return all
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

func TestCardCannotBeHandedARawCharacterOrOutcome(t *testing.T) {
	p := loadProgram(t)
	seen := map[types.Type]bool{}
	for name, object := range p.check("bedside/bot/card").Defs {
		// Parameters, results and fields are all variables.
		if _, isVariable := object.(*types.Var); !isVariable {
			continue
		}
		if route := routeToRaw(object.Type(), seen); route != "" {
			t.Errorf("%v: %s gives card a raw record (%s). Use a type from bot/audience.", p.positions.Position(name.Pos()), name, route)
		}
	}
}

// A struct that is embedded in a character's state can bring methods with it, which would run on the blanked copy.
func TestNoRuleIsRunOnWhatIsLeftOfACharacter(t *testing.T) {
	p := loadProgram(t)
	for _, path := range p.ours {
		if !strings.HasPrefix(path, "bedside/bot") {
			continue
		}
		for selector, selected := range p.check(path).Selections {
			if strings.TrimPrefix(selected.Recv().String(), "*") != "bedside/bot/audience.Character" {
				continue
			}
			field, isField := selected.Obj().(*types.Var)
			isPromotedMethod := !isField && len(selected.Index()) > 1
			isEmbeddedStruct := isField && field.Embedded() && field.Exported()
			if isPromotedMethod || isEmbeddedStruct {
				t.Errorf("%v: %s lets a rule run on a blanked copy. Offer the rule in bot/audience/derived.go.", p.positions.Position(selector.Pos()), selector.Sel)
			}
		}
	}
}
