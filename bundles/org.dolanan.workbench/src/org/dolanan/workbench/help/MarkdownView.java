package org.dolanan.workbench.help;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Block;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.paint.Painter;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;

/** Shows Markdown as styled text, with links that can be followed. A table becomes a list, since the text must wrap. */
@SuppressWarnings("null")
final class MarkdownView {
    private final Parser parser =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private final StyledText text;
    private final Theme theme;
    private final Map<String, Integer> anchors = new HashMap<>();
    private final Deque<Consumer<StyleRange>> styles = new ArrayDeque<>();
    private final List<StyleRange> ranges = new ArrayList<>();
    private final StringBuilder content = new StringBuilder();

    /** Links within the manual go to the listener. Others are only shown, so that nothing here reaches the network. */
    MarkdownView(Composite parent, Theme theme, Consumer<String> follow) {
        this.theme = theme;
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        text.setMargins(22, 16, 22, 16);
        text.setLineSpacing(3);
        text.addListener(SWT.Traverse, event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT);
        text.addListener(
                SWT.MouseUp,
                event -> linkAt(text.getOffsetAtPoint(new Point(event.x, event.y)))
                        .ifPresent(follow));
        text.addListener(
                SWT.KeyDown,
                event -> linkAt(event.character == SWT.CR ? text.getCaretOffset() : -1)
                        .ifPresent(follow));
    }

    StyledText control() {
        return text;
    }

    private Optional<String> linkAt(int offset) {
        return ranges.stream()
                .filter(range -> range.data != null && offset >= range.start && offset < range.start + range.length)
                .map(range -> range.data.toString())
                .findFirst();
    }

    /** Shows a page from the heading with an anchor, or from its top. */
    void show(String markdown, String anchor) {
        content.setLength(0);
        ranges.clear();
        anchors.clear();
        children(parser.parse(markdown));
        text.setText(content.toString().stripTrailing() + "\n");
        text.setStyleRanges(ranges.stream()
                .filter(range -> range.start + range.length <= text.getCharCount())
                .toArray(StyleRange[]::new));
        text.setTopPixel(0);
        Optional.ofNullable(anchors.get(anchor)).map(text::getLineAtOffset).ifPresent(text::setTopIndex);
    }

    private void children(Node parent) {
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            if (child instanceof Block) {
                block(child);
            } else {
                inline(child);
            }
        }
    }

    private void block(Node node) {
        if (node instanceof Heading heading) {
            int start = content.length();
            styled(
                    range -> {
                        range.font = heading.getLevel() == 1
                                ? JFaceResources.getHeaderFont()
                                : JFaceResources.getBannerFont();
                        range.foreground = Painter.swt(theme.colors().brand());
                    },
                    () -> children(node));
            anchors.put(
                    content.substring(start)
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\p{L}\\p{N} -]", "")
                            .replace(' ', '-'),
                    start);
        } else if (node instanceof FencedCodeBlock code) {
            code(code.getLiteral().stripTrailing());
        } else if (node instanceof ListItem) {
            write(
                    node.getParent() instanceof OrderedList
                            ? Stream.iterate(node, Objects::nonNull, Node::getPrevious)
                                            .count() + ". "
                            : "• ");
            children(node);
        } else {
            children(node);
        }
        end(node instanceof ListItem || node.getParent() instanceof ListItem ? "\n" : "\n\n");
    }

    private void inline(Node node) {
        if (node instanceof org.commonmark.node.Text words) {
            write(words.getLiteral());
        } else if (node instanceof Code code) {
            code(code.getLiteral());
        } else if (node instanceof SoftLineBreak) {
            write(" ");
        } else if (node instanceof Link link && !link.getDestination().contains(":")) {
            styled(
                    range -> {
                        range.underline = true;
                        range.underlineStyle = SWT.UNDERLINE_LINK;
                        range.foreground = Painter.swt(theme.colors().brand());
                        range.data = link.getDestination();
                    },
                    () -> children(node));
        } else if (node instanceof TableCell && node.getFirstChild() != null) {
            cell(node);
        } else if (node instanceof StrongEmphasis || node instanceof Emphasis) {
            styled(range -> range.fontStyle = node instanceof Emphasis ? SWT.ITALIC : SWT.BOLD, () -> children(node));
        } else if (!(node instanceof Image || node instanceof TableHead)) {
            children(node);
            end(node instanceof TableRow ? "\n" : "");
        }
    }

    /** A row's first cell is bold. Where there are more than two, the others stand under it with their columns' names. */
    private void cell(Node cell) {
        int column = (int) Stream.iterate(cell.getPrevious(), Objects::nonNull, Node::getPrevious)
                .count();
        List<Node> names = Stream.iterate(
                        cell.getParent()
                                .getParent()
                                .getPrevious()
                                .getFirstChild()
                                .getFirstChild(),
                        Objects::nonNull,
                        Node::getNext)
                .toList();
        if (column == 0) {
            styled(range -> range.fontStyle = SWT.BOLD, () -> children(cell));
            return;
        }
        write(names.size() > 2 ? "\n    " : "  —  ");
        if (names.size() > 2 && names.get(column).getFirstChild() != null) {
            styled(range -> range.foreground = Painter.swt(theme.colors().faint()), () -> {
                children(names.get(column));
                write(": ");
            });
        }
        children(cell);
    }

    private void code(String literal) {
        styled(
                range -> {
                    range.font = JFaceResources.getTextFont();
                    range.background = Painter.swt(theme.colors().card());
                },
                () -> write(literal));
    }

    private void styled(Consumer<StyleRange> style, Runnable inside) {
        styles.push(style);
        inside.run();
        styles.pop();
    }

    private void write(String words) {
        StyleRange range = new StyleRange(content.length(), words.length(), null, null);
        styles.forEach(style -> style.accept(range));
        content.append(words);
        ranges.add(range);
    }

    /** Makes the text end in so many line breaks. */
    private void end(String breaks) {
        while (!content.substring(Math.max(0, content.length() - breaks.length()))
                .equals(breaks)) {
            content.append('\n');
        }
    }
}
