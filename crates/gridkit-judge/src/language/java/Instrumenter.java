import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Compiles a copy of the learner's file that reports to the Tracer around every statement. A debugger
 * would need a round trip between two processes for each of them.
 *
 * <p>The arguments are the learner's file, the Tracer's, and the folder for the result.
 */
public class Instrumenter extends TreePathScanner<Void, Void> {
    private static final Set<Kind> LOOPS =
            EnumSet.of(Kind.FOR_LOOP, Kind.ENHANCED_FOR_LOOP, Kind.WHILE_LOOP, Kind.DO_WHILE_LOOP);

    private final String source;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    /** By the position that they go to. */
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private String method = "";
    private Set<String> locals = new HashSet<>();
    /** What the earlier variables of a declaration such as `int[][] a = x, b = y;` have to report. */
    private String pending = "";

    private Instrumenter(String source, CompilationUnitTree unit, SourcePositions positions) {
        this.source = source;
        this.unit = unit;
        this.positions = positions;
    }

    public static void main(String[] args) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        var task = (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(args[0]));
        CompilationUnitTree unit = task.parse().iterator().next();
        var instrumenter =
                new Instrumenter(Files.readString(Path.of(args[0])), unit, Trees.instance(task).getSourcePositions());
        instrumenter.scan(unit, null);

        var text = new StringBuilder(instrumenter.source);
        instrumenter.insertions.descendingMap().forEach(text::insert);
        Path copy = Files.writeString(Files.createDirectories(Path.of(args[2])).resolve(args[0]), text);
        System.exit(compiler.run(null, null, null, "-encoding", "UTF-8", "-d", args[2], copy.toString(), args[1]));
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        String outerMethod = method;
        Set<String> outerLocals = locals;
        method = tree.getName().toString();
        locals = new HashSet<>();
        if (tree.getBody() != null && method.equals("solution")) {
            // These grids have no other name in the file.
            tree.getParameters().forEach(it -> insert(start(tree.getBody()) + 1, declare(it)));
        }
        super.visitMethod(tree, null);
        method = outerMethod;
        locals = outerLocals;
        return null;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (!(tree instanceof StatementTree) || tree instanceof ClassTree || end(tree) < 0) {
            return super.scan(tree, null);
        }
        Tree parent = getCurrentPath().getLeaf();
        boolean isLoopBody = LOOPS.contains(parent.getKind()) && end(tree) == end(parent)
                || parent.getKind() == Kind.DO_WHILE_LOOP;
        boolean isListed = parent instanceof BlockTree || parent.getKind() == Kind.CASE && !isAfterArrow(tree);
        if (tree instanceof VariableTree) {
            declaration((VariableTree) tree, parent, isListed);
            return super.scan(tree, null);
        }
        if (!isListed && !isLoopBody && parent.getKind() != Kind.IF || isConstructorCall(tree)) {
            return super.scan(tree, null);
        }
        String tick = tree instanceof BlockTree ? "" : tick(line(start(tree)));
        insert(start(tree), (isLoopBody ? "try {" : "{") + tick);
        super.scan(tree, null);
        String after = tree instanceof ExpressionStatementTree ? after((ExpressionStatementTree) tree) : "";
        // The end of a loop's body is no statement, so it counts under the negative of the loop's line.
        insert(end(tree), after + (isLoopBody ? "} finally {" + tick(-line(start(parent))) + "}" : "}"));
        return null;
    }

    private void declaration(VariableTree tree, Tree parent, boolean isListed) {
        boolean isField = parent.getKind() == Kind.CLASS;
        if (!isField) {
            locals.add(tree.getName().toString());
        }
        if (parent instanceof ForLoopTree || !isField && !isListed) {
            return;
        }
        if (tree.getInitializer() != null) {
            String name = tree.getName().toString();
            pending += (isField ? bind("/" + name, name) : declare(tree)) + check(tree);
        }
        if (source.charAt(end(tree) - 1) == ';') {
            boolean isStatic = tree.getModifiers().getFlags().contains(Modifier.STATIC);
            insert(end(tree), isField ? (isStatic ? "static {" : "{") + pending + "}" : pending);
            pending = "";
        }
    }

    private String after(ExpressionStatementTree statement) {
        if (statement.getExpression() instanceof AssignmentTree) {
            String target = ((AssignmentTree) statement.getExpression()).getVariable().toString();
            if (target.matches("[\\p{L}\\w$.]+")) {
                String name = target.replaceFirst("^this\\.", "");
                return bind((locals.contains(target) ? method : "") + "/" + name, target) + check(statement);
            }
        }
        return check(statement);
    }

    private String declare(VariableTree tree) {
        return bind(method + "/" + tree.getName(), tree.getName().toString());
    }

    private static String bind(String name, String value) {
        return "gridkit.Tracer.bind(\"" + name + "\", " + value + ");";
    }

    private static String tick(long line) {
        return "gridkit.Tracer.tick(" + line + ");";
    }

    private String check(Tree tree) {
        return "gridkit.Tracer.check(" + line(start(tree)) + ");";
    }

    private boolean isAfterArrow(Tree tree) {
        return source.substring(0, start(tree)).stripTrailing().endsWith("->");
    }

    private static boolean isConstructorCall(Tree tree) {
        return tree instanceof ExpressionStatementTree && tree.toString().matches("(?s)(this|super)\\(.*");
    }

    private void insert(int position, String text) {
        insertions.merge(position, text, String::concat);
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private long line(int position) {
        return unit.getLineMap().getLineNumber(position);
    }
}
