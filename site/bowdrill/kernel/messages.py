"""What the kernel says to a student, in English and in Chinese."""

import re

MESSAGES = {
    "gave": ("{case} gave {got}, expected {wanted}", "{case} 得到 {got}，預期是 {wanted}"),
    "untrue": ("{case} should be true", "{case} 應該要成立"),
    "raised": ("{case} raised {error}", "{case} 發生錯誤：{error}"),
    "where": ("With {values}: ", "當 {values} 時："),
    "passed": ("All checks passed.", "全部通過！"),
    "line": ("Line {line}", "第 {line} 行"),
    "other cell": ("Cell {cell}, line {line}", "第 {cell} 格，第 {line} 行"),
    "repeated": ("(repeated {count} more times)", "（又重複了 {count} 次）"),
    "exit": ("The program ended with exit().", "程式呼叫 exit() 結束了。"),
    "left out": ("… {count:,} characters left out …", "⋯ 省略了 {count:,} 個字元 ⋯"),
    "too many pictures": ("… later pictures left out …", "⋯ 之後的圖不再顯示 ⋯"),
    "full width": (
        "{wide} is a full-width character. Switch your input method to English and type {narrow}.",
        "{wide} 是全形字元。請把輸入法切換成英文，改打半形的 {narrow}。",
    ),
    "no font": (
        "Matplotlib's font lacks some of these characters. The charts of bowdrill.show have them.",
        "Matplotlib 的字型沒有中文字。標籤請改用英文，或改用 bowdrill.show 的圖表。",
    ),
    "space": ("a plain space", "空白"),
    "wide space": ("The space here", "這裡的空白"),
}

# The first pattern that matches "Name: message" gives the hint. Its groups fill the gaps.
HINTS = [
    (
        r"SyntaxError: expected ':'",
        "A line that opens a block (if, for, while, def, class) ends with a colon.",
        "if、for、while、def、class 這些行的結尾要加冒號。",
    ),
    (
        r"SyntaxError: .*(?:Maybe you meant '=='|cannot assign to)",
        "= stores a value in a name; == compares two values.",
        "= 是把值存進變數，== 才是比較兩個值。",
    ),
    (
        r"SyntaxError: .*(?:never closed|unmatched|does not match)",
        "Every opening bracket needs a closing one of the same kind.",
        "括號要成對，左右的種類也要一樣。",
    ),
    (
        r"SyntaxError: unterminated",
        "A string ends with the same quote that it starts with.",
        "字串的開頭和結尾要用同一種引號。",
    ),
    (
        r"SyntaxError: Missing parentheses",
        "print is a function: write print(...).",
        "print 是函式，要寫成 print(...)。",
    ),
    (
        r"(?:IndentationError|TabError)",
        "Lines in one block start at the same column: four spaces further in after each colon.",
        "同一個區塊的每一行要對齊；冒號的下一行要多縮排四個空白。",
    ),
    (
        r"SyntaxError: magic",
        "Lines that start with % or ! are Jupyter's commands. They do not work here.",
        "以 % 或 ! 開頭的是 Jupyter 的指令，在這裡不能用。",
    ),
    (
        r"SyntaxError",
        "Python cannot read this line. Look for a missing comma, bracket or quote near the mark.",
        "Python 看不懂這一行。看看標記附近是不是少了逗號、括號或引號。",
    ),
    (
        r"NameError: name '(\w+)'",
        "Nothing is called {0} yet. Check the spelling and capitals; text needs quotes.",
        "還沒有叫做 {0} 的東西。檢查拼字和大小寫；如果是文字，要加上引號。",
    ),
    (
        r"UnboundLocalError: .*'(\w+)'",
        "The function reads {0} before giving it a value. Pass it in as an argument.",
        "函式還沒給 {0} 值就先用了它。可以把它當成參數傳進來。",
    ),
    (
        r"(?:TypeError|AttributeError): .*NoneType",
        "Something is None. Does a function lack its return?",
        "有個值是 None。是不是哪個函式忘了 return？",
    ),
    (
        r"TypeError: (?:can only concatenate str|.*'str' and '(?:int|float)'|.*'(?:int|float)' and 'str')",
        "Text and numbers do not mix: convert with int(), float() or str(). input() gives text.",
        "文字和數字不能直接運算，請用 int()、float() 或 str() 轉換。input() 得到的是文字。",
    ),
    (
        r"TypeError: .*not callable",
        "Only functions can be followed by (). Does a variable have a function's name?",
        "只有函式後面能加 ()。是不是有變數和函式同名？",
    ),
    (
        r"TypeError: .*(?:required positional|positional arguments? but)",
        "The call has the wrong number of arguments. Compare it with the def line.",
        "呼叫時給的參數個數不對，請對照 def 那一行。",
    ),
    (
        r"IndexError",
        "Positions count from 0, so the last one is the length minus 1.",
        "索引從 0 開始算，最後一個是長度減 1。",
    ),
    (r"KeyError: (.*)", "The dictionary has no key {0}.", "字典裡沒有 {0} 這個鍵。"),
    (r"ZeroDivisionError", "Something was divided by zero.", "除數是 0。檢查一下分母。"),
    (
        r"AttributeError: .*attribute '(\w+)'",
        "This value has nothing called {0}. Check the spelling, and what kind of value it is.",
        "這個值沒有叫做 {0} 的屬性或方法。檢查拼字，以及它的型別。",
    ),
    (
        r"ValueError: (?:invalid literal for int|could not convert string)",
        "That text is not a number.",
        "這段文字不是數字，沒辦法轉換。",
    ),
    (
        r"RecursionError",
        "A function keeps calling itself. It needs a case in which it stops.",
        "函式一直呼叫自己。要有一個讓它停下來的條件。",
    ),
    (
        r"MemoryError",
        "Python ran out of memory (the limit is 1 GB). Does something grow without end?",
        "記憶體用完了（上限是 1 GB）。是不是有東西一直變大？",
    ),
    (
        r"ModuleNotFoundError: .*'(tensorflow|keras|torch|jax|tkinter|turtle|pygame|curses)\b",
        "{0} cannot run in a browser. Download the notebook to run this on your computer.",
        "{0} 沒辦法在瀏覽器裡執行。請下載筆記本，在自己的電腦上執行。",
    ),
    (
        r"ModuleNotFoundError: .*?'([\w.]+)'",
        "{0} is neither on this site nor in Pyodide's distribution. Check the spelling.",
        "這個網站和 Pyodide 的套件庫裡都沒有 {0}。請檢查拼字。",
    ),
]


def is_chinese(language: str) -> bool:
    return language.lower().startswith("zh")


def say(language: str, key: str, **values: object) -> str:
    return MESSAGES[key][is_chinese(language)].format(**values)


def hint_for(language: str, error: str) -> str:
    for pattern, *texts in HINTS:
        if found := re.match(pattern, error):
            return texts[is_chinese(language)].format(*found.groups())
    return ""
