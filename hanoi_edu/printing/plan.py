"""Set a Markdown page, such as the lesson plan, in the house style of the worksheets."""

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from hanoi_edu.printing.documents import Data, house


def plan_document(markdown: str, paper: str = "a4") -> Data:
    """The data for templates/plan.typ. The page's first line is its title."""
    parser = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
    title, *body = SyntaxTreeNode(parser.parse(markdown)).children
    return house(paper, title.children[0].content) | {"body": [_node(node) for node in body]}


def _node(node: SyntaxTreeNode) -> Data:
    return {
        "kind": node.tag if node.type == "heading" else node.type,
        "text": "" if node.children else node.content,
        "address": node.attrs.get("href", ""),
        "children": [_node(child) for child in node.children],
    }
