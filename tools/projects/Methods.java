// Parses a Java file with javac, and prints each method as `package.Class name(types)type`.
// With no android.jar, nothing in the file is resolved.

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.stream.Collectors;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

final class Methods {
    public static void main(String[] files) throws IOException {
        var javac = ToolProvider.getSystemJavaCompiler();
        var faults = new DiagnosticCollector<JavaFileObject>();
        var sources = javac.getStandardFileManager(null, null, null).getJavaFileObjects(files);
        for (var unit : ((JavacTask) javac.getTask(null, null, faults, null, null, sources)).parse()) {
            for (var declaration : unit.getTypeDecls()) {
                if (declaration instanceof ClassTree type) {
                    print(unit.getPackageName() + "." + type.getSimpleName(), type);
                }
            }
        }
        faults.getDiagnostics().forEach(System.err::println);
        System.exit(faults.getDiagnostics().isEmpty() ? 0 : 1);
    }

    private static void print(String owner, ClassTree type) {
        for (var member : type.getMembers()) {
            if (member instanceof MethodTree method) {
                var types = method.getParameters().stream().map(each -> each.getType().toString());
                var parameters = types.collect(Collectors.joining(","));
                System.out.printf("%s %s(%s)%s%n", owner, method.getName(), parameters, method.getReturnType());
            }
        }
    }
}
