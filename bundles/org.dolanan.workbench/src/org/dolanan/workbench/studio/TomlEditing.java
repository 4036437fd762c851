package org.dolanan.workbench.studio;

import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dolanan.api.scene.Color;
import org.dolanan.api.text.Text;
import org.dolanan.core.variant.Problem;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.paint.Painter;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.IUndoManager;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextAttribute;
import org.eclipse.jface.text.contentassist.CompletionProposal;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.rules.DefaultDamagerRepairer;
import org.eclipse.jface.text.rules.EndOfLineRule;
import org.eclipse.jface.text.rules.IWordDetector;
import org.eclipse.jface.text.rules.RuleBasedScanner;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.eclipse.jface.text.rules.Token;
import org.eclipse.jface.text.rules.WordRule;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.SourceViewerConfiguration;
import org.eclipse.swt.SWT;

/** Colouring, completion and hover help for a variant file. */
@SuppressWarnings("null")
final class TomlEditing extends SourceViewerConfiguration {
    private final Supplier<Suggestions> suggestions;
    private final Token comment = new Token(null);
    private final Token string = new Token(null);
    private final Token section = new Token(null);
    private final Token constant = new Token(null);

    TomlEditing(Supplier<Suggestions> suggestions) {
        this.suggestions = suggestions;
    }

    void useColors(Theme theme) {
        comment.setData(new TextAttribute(Painter.swt(theme.colors().faint()), null, SWT.ITALIC));
        string.setData(new TextAttribute(Painter.swt(theme.colors().brand())));
        section.setData(new TextAttribute(Painter.swt(theme.colors().ink()), null, SWT.BOLD));
        constant.setData(new TextAttribute(Painter.swt(Color.rgb(theme.isDark() ? 0xF4B622 : 0x9A5400))));
    }

    @Override
    public IUndoManager getUndoManager(ISourceViewer viewer) {
        // The draft keeps the history, so that the form's edits are in it too.
        return null;
    }

    @Override
    public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
        WordRule keys = new WordRule(words(Character::isLetter), new Token(null));
        keys.addWord("true", constant);
        keys.addWord("false", constant);
        RuleBasedScanner scanner = new RuleBasedScanner();
        scanner.setRules(
                new EndOfLineRule("#", comment),
                new SingleLineRule("\"", "\"", string, '\\'),
                new SingleLineRule("'", "'", string),
                new SingleLineRule("[options", "]", section),
                new WordRule(words(Character::isDigit), constant),
                keys);
        DefaultDamagerRepairer repairer = new DefaultDamagerRepairer(scanner);
        PresentationReconciler reconciler = new PresentationReconciler();
        reconciler.setDamager(repairer, IDocument.DEFAULT_CONTENT_TYPE);
        reconciler.setRepairer(repairer, IDocument.DEFAULT_CONTENT_TYPE);
        return reconciler;
    }

    private static boolean isInWord(char letter) {
        return Character.isLetterOrDigit(letter) || letter == '-' || letter == '.';
    }

    private static IWordDetector words(IntPredicate start) {
        return new IWordDetector() {
            @Override
            public boolean isWordStart(char letter) {
                return start.test(letter);
            }

            @Override
            public boolean isWordPart(char letter) {
                return isInWord(letter);
            }
        };
    }

    @Override
    public ITextHover getTextHover(ISourceViewer source, String type) {
        return new ITextHover() {
            @Override
            public IRegion getHoverRegion(ITextViewer viewer, int offset) {
                String text = viewer.getDocument().get();
                int start = offset;
                int end = offset;
                while (start > 0 && isInWord(text.charAt(start - 1))) {
                    start--;
                }
                while (end < text.length() && isInWord(text.charAt(end))) {
                    end++;
                }
                return new Region(start, end - start);
            }

            @Override
            public String getHoverInfo(ITextViewer viewer, IRegion region) {
                String text = viewer.getDocument().get();
                int end = Math.min(text.length(), region.getOffset() + region.getLength());
                int start = Math.min(end, region.getOffset());
                long line = text.substring(0, start)
                                .chars()
                                .filter(letter -> letter == '\n')
                                .count()
                        + 1;
                Suggestions now = suggestions.get();
                Stream<Text> problems = now.review().problems().stream()
                        .filter(problem -> problem.where().line() == line)
                        .map(Problem::message);
                Text all = Text.join(
                        "\n",
                        Stream.concat(problems, now.about(text.substring(start, end)).stream())
                                .toList());
                return all.isEmpty() ? null : all.toString();
            }
        };
    }

    @Override
    public IContentAssistant getContentAssistant(ISourceViewer viewer) {
        ContentAssistant assistant = new ContentAssistant();
        assistant.setContentAssistProcessor(new Completion(), IDocument.DEFAULT_CONTENT_TYPE);
        assistant.setInformationControlCreator(getInformationControlCreator(viewer));
        assistant.enableAutoInsert(true);
        return assistant;
    }

    private final class Completion implements IContentAssistProcessor {
        @Override
        public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
            String text = viewer.getDocument().get();
            String stem = Suggestions.stem(text.substring(0, offset));
            int replaced = stem.length() + (stem.startsWith("\"") && text.startsWith("\"", offset) ? 1 : 0);
            return suggestions.get().after(text.substring(0, offset)).stream()
                    .map(found -> new CompletionProposal(
                            found.text(),
                            offset - stem.length(),
                            replaced,
                            found.text().length(),
                            null,
                            found.text().replace(" = ", ""),
                            null,
                            found.help().toString()))
                    .toArray(ICompletionProposal[]::new);
        }

        @Override
        public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
            return null;
        }

        @Override
        public char[] getCompletionProposalAutoActivationCharacters() {
            return null;
        }

        @Override
        public char[] getContextInformationAutoActivationCharacters() {
            return null;
        }

        @Override
        public String getErrorMessage() {
            return null;
        }

        @Override
        public IContextInformationValidator getContextInformationValidator() {
            return null;
        }
    }
}
