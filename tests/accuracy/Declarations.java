import com.sun.source.util.JavacTask;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.tools.ToolProvider;

/** Prints what javac knows of the declarations in one module of the JDK, with a line for each fact. */
public class Declarations {
    static final Set<Element> types = new LinkedHashSet<>();

    public static void main(String[] args) throws Exception {
        Path module = Path.of(args[0]);
        var compiler = ToolProvider.getSystemJavaCompiler();
        var manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        var sources = Files.walk(module).filter(Files::isRegularFile).toList();
        var options = List.of("-proc:none", "--patch-module", module.getFileName() + "=" + module);
        var files = manager.getJavaFileObjectsFromPaths(sources);
        var task = (JavacTask) compiler.getTask(null, manager, ignored -> {}, options, null, files);

        // Asking for a class makes javac read the declarations, and it never checks a body.
        for (var unit : task.parse()) {
            for (var tree : unit.getTypeDecls()) {
                if (tree instanceof com.sun.source.tree.ClassTree named) {
                    var elements = task.getElements();
                    var owner = elements.getModuleElement(module.getFileName().toString());
                    addWithMembers(elements.getTypeElement(owner, unit.getPackageName() + "." + named.getSimpleName()));
                }
            }
        }
        types.forEach(type -> print((TypeElement) type));
    }

    static void addWithMembers(Element element) {
        if (element instanceof TypeElement) {
            types.add(element);
            element.getEnclosedElements().forEach(Declarations::addWithMembers);
        }
    }

    static void print(TypeElement type) {
        System.out.println("type " + type);
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
            .flatMap(parent -> namedIn(parent).limit(1))
            .filter(types::contains)
            .forEach(parent -> System.out.println("inherits " + type + " " + parent));

        for (Element member : type.getEnclosedElements()) {
            boolean isField = member.getKind() == ElementKind.FIELD;
            // javac adds methods of its own to an enum or a record.
            boolean hasAdded = type.getKind() == ElementKind.ENUM || type.getKind() == ElementKind.RECORD;
            if (isField || member.getKind() == ElementKind.METHOD) {
                String word = isField || !hasAdded ? "member " : "perhaps-member ";
                System.out.println(word + type + " " + member.getSimpleName());
            }
            if (isField) {
                String word = member.getModifiers().contains(Modifier.STATIC) ? "perhaps-holds " : "holds ";
                namedIn(member.asType()).filter(types::contains)
                    .forEach(held -> System.out.println(word + type + " " + held));
            }
        }
    }

    /** The classes that a type names, with the outermost first. */
    static Stream<Element> namedIn(TypeMirror type) {
        if (type instanceof DeclaredType declared) {
            var arguments = declared.getTypeArguments().stream().flatMap(Declarations::namedIn);
            return Stream.concat(Stream.of(declared.asElement()), arguments);
        }
        if (type instanceof WildcardType wildcard) {
            return Stream.concat(namedIn(wildcard.getExtendsBound()), namedIn(wildcard.getSuperBound()));
        }
        return type instanceof ArrayType array ? namedIn(array.getComponentType()) : Stream.empty();
    }
}
